# Runs when CPack does. bliss changed its interface between 0.73 and 0.77, but Debian's package kept its name, so
# the dependency that dpkg-shlibdeps finds admits versions with which pairproof aborts. This adds the bounds
# that keep to the upstream version that it was built against, in any Debian revision.
if(NOT CPACK_GENERATOR STREQUAL "DEB" OR CPACK_PAIRPROOF_BLISS_LIBRARY MATCHES "[.]a$")
  return()
endif()

file(REAL_PATH "${CPACK_PAIRPROOF_BLISS_LIBRARY}" library)
execute_process(COMMAND dpkg-query --search "${library}" OUTPUT_VARIABLE owner ERROR_QUIET)
if(NOT owner MATCHES "^(([^: ]+)[^ ]*): ")
  message(WARNING "${library} is in no Debian package, so the .deb cannot depend on it")
  return()
endif()
set(package_with_architecture ${CMAKE_MATCH_1})
set(package ${CMAKE_MATCH_2})

execute_process(COMMAND dpkg-query --show "--showformat=\${Version}" ${package_with_architecture}
                OUTPUT_VARIABLE version COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "^([0-9]+:)?[0-9]+([.][0-9]+)*" upstream "${version}")
# In dpkg's order, 0.73.0~ comes after 0.73-6 and 0.73+dfsg-1, and before any later release.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${package} (>= ${upstream}), ${package} (<< ${upstream}.0~)")
