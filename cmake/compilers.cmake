# An older compiler accepts -std=c++20 and then fails deep inside a header, so it is refused here.
set(least_version_of_GNU 11)
set(least_version_of_Clang 14)

set(least_version ${least_version_of_${CMAKE_CXX_COMPILER_ID}})
if(least_version AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS least_version)
  message(FATAL_ERROR
    "pairproof needs g++ ${least_version_of_GNU} or clang ${least_version_of_Clang}, or a later one, and "
    "${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}. Remove ${PROJECT_BINARY_DIR}, and choose "
    "another compiler with -DCMAKE_CXX_COMPILER=PROGRAM. See docs/building.md.")
endif()
