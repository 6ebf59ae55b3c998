# The layout is fixed, since pairproof finds its checker and the papers relative to itself.
install(TARGETS pairproof pairproof-check RUNTIME DESTINATION bin)
install(DIRECTORY proofs examples DESTINATION share/pairproof USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs/man/ DESTINATION share/man/man1)
install(DIRECTORY docs DESTINATION share/doc/pairproof PATTERN man EXCLUDE)
install(FILES README.md LICENSE CITATION.cff DESTINATION share/doc/pairproof)
set_target_properties(pairproof PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for a CaDiCaL outside the system

set(CPACK_PACKAGE_CONTACT "The pairproof developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Turns a claim about a strategy into game trees and DRAT proofs that a small
independent checker replays, or into a game that refutes it.")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME pairproof-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*?()^$]" "." source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build(-[^/]*)?|[.]git)(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
