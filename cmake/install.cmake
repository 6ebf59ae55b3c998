# The layout is fixed, since pairproof finds its checker and the papers relative to itself.
install(TARGETS pairproof pairproof-check RUNTIME DESTINATION bin)
install(DIRECTORY proofs examples DESTINATION share/pairproof USE_SOURCE_PERMISSIONS)
install(FILES ${PROJECT_BINARY_DIR}/web/pairproof-check.html DESTINATION share/pairproof OPTIONAL)
install(DIRECTORY docs/man/ DESTINATION share/man/man1)
install(DIRECTORY docs DESTINATION share/doc/pairproof PATTERN man EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE CITATION.cff DESTINATION share/doc/pairproof)
set_target_properties(pairproof PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # for a CaDiCaL outside the system

# Debian's Python looks here under /usr. The package finds the programs relative to this place.
install(DIRECTORY python/pairproof DESTINATION lib/python3/dist-packages PATTERN __pycache__ EXCLUDE)

# bash-completion loads the file that has the program's name.
foreach(program pairproof pairproof-check)
  install(FILES completion/pairproof.bash DESTINATION share/bash-completion/completions RENAME ${program})
endforeach()
# zsh looks in site-functions, but Debian's does so only under /usr/local.
foreach(folder site-functions vendor-completions)
  install(FILES completion/_pairproof DESTINATION share/zsh/${folder})
endforeach()

# The notices of CaDiCaL, which Debian builds as a static library, and of the code in the others' headers.
install(SCRIPT cmake/notices.cmake)
function(add_notice library target header)
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  find_path(notice_folder ${header} PATHS ${folders} ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
            NO_DEFAULT_PATH NO_CACHE)
  string(REGEX REPLACE "/$" "" notice_folder "${notice_folder}")
  set(PAIRPROOF_NOTICE_${library} "" CACHE FILEPATH "The licence notice of ${library}, if no package has it")
  install(CODE "install_notice(${library} [[${notice_folder}]] ${header} [[${PAIRPROOF_NOTICE_${library}}]])")
endfunction()
add_notice(bliss bliss bliss/graph.hh)
add_notice(boost Boost::program_options boost/version.hpp)
add_notice(cadical cadical cadical.hpp)
add_notice(fmt fmt::fmt fmt/format.h)
add_notice(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json.hpp)
add_notice(tomlplusplus tomlplusplus::tomlplusplus toml++/toml.h)

set(CPACK_PACKAGE_CONTACT "The pairproof developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS graphviz)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, python3 (>= 3.10), python3-networkx")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PAIRPROOF_BLISS_LIBRARY ${BLISS_LIBRARY})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/pin-bliss.cmake)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Turns a claim about a strategy into game trees and DRAT proofs that a small
independent checker replays, or into a game that refutes it.")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME pairproof-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*?()^$]" "." source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build(-[^/]*)?|[.]git|lean/[.]lake)(/|$)"
                              "^${source_pattern}/(python/(build|[^/]*[.]egg-info)|.*/__pycache__)(/|$)")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
