if(PAIRPROOF_FUZZ)
  add_subdirectory(fuzz)
  return()
endif()

find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(WARNING "Catch2 is missing, so the tests are not built")
  return()
endif()

file(GLOB test_sources CONFIGURE_DEPENDS support/*.cpp checker/*.cpp engines/*.cpp input/*.cpp commands/*.cpp)
add_executable(pairproof-tests ${test_sources})
set_target_properties(pairproof-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(pairproof-tests PRIVATE app checker Catch2::Catch2 nlohmann_json::nlohmann_json)
target_compile_definitions(pairproof-tests PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BIN_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(pairproof-tests pairproof)

# Optimising the tests takes longer than running them, but for the brute force that they compare with.
list(FILTER test_sources EXCLUDE REGEX "/naive_[a-z]*\\.cpp$")
set_source_files_properties(${test_sources} PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_DEFINITIONS CATCH_CONFIG_RUNNER)

include(Catch)
catch_discover_tests(pairproof-tests PROPERTIES TIMEOUT 900)

# The harnesses are compiled in every build, so that they keep up with the code.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(fuzz-harnesses OBJECT ${fuzz_sources})
target_link_libraries(fuzz-harnesses PRIVATE fmt::fmt)
