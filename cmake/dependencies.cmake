# Everything comes from the system. To use another CaDiCaL, pass -DCADICAL_ROOT=PREFIX.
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
find_library(GMP_LIBRARY gmp REQUIRED)
add_library(bliss UNKNOWN IMPORTED)
set_target_properties(bliss PROPERTIES
  IMPORTED_LOCATION ${BLISS_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${BLISS_INCLUDE_DIR}
  INTERFACE_COMPILE_DEFINITIONS BLISS_USE_GMP # as Debian builds it; the size of bliss::Stats depends on this
  INTERFACE_LINK_LIBRARIES ${GMP_LIBRARY})
