# Everything comes from the system, or from -DCMAKE_PREFIX_PATH=PREFIX. To use another CaDiCaL alone, pass
# -DCADICAL_ROOT=PREFIX.
include(${CMAKE_CURRENT_LIST_DIR}/compilers.cmake)

if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW) # find Boost by its own CMake files, without a warning
endif()
find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)

# Neither CaDiCaL nor bliss ships CMake files.
find_path(CADICAL_INCLUDE_DIR cadical.hpp HINTS ${CADICAL_ROOT}/include REQUIRED)
find_library(CADICAL_LIBRARY cadical HINTS ${CADICAL_ROOT}/lib REQUIRED)
add_library(cadical UNKNOWN IMPORTED)
set_target_properties(cadical PROPERTIES
  IMPORTED_LOCATION ${CADICAL_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})

find_path(BLISS_INCLUDE_DIR bliss/graph.hh REQUIRED)
find_library(BLISS_LIBRARY bliss REQUIRED)
add_library(bliss UNKNOWN IMPORTED)
set_target_properties(bliss PROPERTIES
  IMPORTED_LOCATION ${BLISS_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${BLISS_INCLUDE_DIR})

# The layout of bliss::Stats depends on BLISS_USE_GMP, and the headers do not record how the library was built.
# A wrong guess still links, and then corrupts memory. But a library built with GMP, static or shared, names
# GMP's functions among its symbols.
file(STRINGS ${BLISS_LIBRARY} bliss_gmp_symbol REGEX "__gmpz_" LIMIT_COUNT 1)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${BLISS_LIBRARY})
if(bliss_gmp_symbol)
  message(STATUS "${BLISS_LIBRARY} was built with GMP")
  find_path(GMP_INCLUDE_DIR gmp.h REQUIRED)
  find_library(GMP_LIBRARY gmp REQUIRED)
  target_compile_definitions(bliss INTERFACE BLISS_USE_GMP)
  target_include_directories(bliss INTERFACE ${GMP_INCLUDE_DIR})
  target_link_libraries(bliss INTERFACE ${GMP_LIBRARY})
else()
  message(STATUS "${BLISS_LIBRARY} was built without GMP")
endif()
