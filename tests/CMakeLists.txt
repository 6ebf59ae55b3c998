if(PAIRPROOF_FUZZ)
  add_subdirectory(fuzz)
  return()
endif()

# Debian's Python comes first, since python3-networkx is installed for no other.
find_program(PAIRPROOF_PYTHON python3 HINTS /usr/bin NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH
             DOC "A Python with NetworkX, for the tests")
if(PAIRPROOF_PYTHON)
  file(GLOB python_tests CONFIGURE_DEPENDS python/test_*.py)
  foreach(file ${python_tests})
    cmake_path(GET file STEM module)
    add_test(NAME python/${module} COMMAND ${PAIRPROOF_PYTHON} -B -m unittest ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python/${module} PROPERTIES TIMEOUT 300 ENVIRONMENT_MODIFICATION
      "PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY};PYTHONPATH=path_list_prepend:${PROJECT_SOURCE_DIR}/python")
  endforeach()
else()
  message(WARNING "Python is missing, so its package and the shells' completion are not tested")
endif()

find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(WARNING "Catch2 is missing, so the tests are not built")
  return()
endif()

# A pairproof and a checker with one more family.
add_executable(toy-pairproof toy/encoder.cpp)
target_link_libraries(toy-pairproof PRIVATE app)
add_executable(toy-pairproof-check toy/checker.cpp ${PROJECT_SOURCE_DIR}/checker/main.cpp)
target_link_libraries(toy-pairproof-check PRIVATE checker)
foreach(program pairproof pairproof-check)
  set_target_properties(toy-${program} PROPERTIES
    OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/toy)
  target_compile_options(toy-${program} PRIVATE -O0)
endforeach()

add_library(faults MODULE faults/faults.cpp)
target_link_libraries(faults PRIVATE ${CMAKE_DL_LIBS})
target_compile_options(faults PRIVATE -O0 -fno-sanitize=all)
target_link_options(faults PRIVATE -fno-sanitize=all)

# Optimising the tests takes longer than running them, but for the brute force that they compare with.
file(GLOB naive_sources CONFIGURE_DEPENDS support/naive_*.cpp)
add_library(naive STATIC ${naive_sources})
target_link_libraries(naive PRIVATE encoder)

foreach(folder support checker engines input commands)
  add_unit(test_sources ${folder} ${folder})
endforeach()
list(REMOVE_ITEM test_sources ${naive_sources})
add_library(test-cases OBJECT ${test_sources} support/main.cpp)
compile_by_units(test-cases)
target_link_libraries(test-cases PUBLIC naive app encoder Catch2::Catch2)
target_compile_options(test-cases PRIVATE -O0)
target_compile_definitions(test-cases PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BIN_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set_source_files_properties(support/main.cpp PROPERTIES COMPILE_DEFINITIONS CATCH_CONFIG_RUNNER)

add_executable(pairproof-tests)
target_link_libraries(pairproof-tests PRIVATE checker test-cases) # so that the optimised copy of a template is used

# The same tests around a checker with ASan and UBSan. Nothing else is compiled again, so this takes little time.
add_executable(sanitized-checker-tests EXCLUDE_FROM_ALL ${checker_sources})
set_target_properties(sanitized-checker-tests PROPERTIES UNITY_BUILD ${PAIRPROOF_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(sanitized-checker-tests PRIVATE test-cases)
target_compile_options(sanitized-checker-tests PRIVATE -Og ${sanitizer_options})
target_link_options(sanitized-checker-tests PRIVATE ${sanitizer_options})

foreach(program pairproof-tests sanitized-checker-tests)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(${program} pairproof toy-pairproof toy-pairproof-check faults)
endforeach()

include(Catch)
set(seconds_for_a_test 900)
if(PAIRPROOF_SANITIZE)
  set(seconds_for_a_test 3600)
endif()
catch_discover_tests(pairproof-tests PROPERTIES TIMEOUT ${seconds_for_a_test})

# The harnesses are compiled in every build, so that they keep up with the code.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(fuzz-harnesses OBJECT ${fuzz_sources})
target_link_libraries(fuzz-harnesses PRIVATE encoder)
target_compile_options(fuzz-harnesses PRIVATE -O0)
