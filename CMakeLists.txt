cmake_minimum_required(VERSION 3.22)

# A first run is mostly compiling, so a release is built with -O2, and not with CMake's -O3.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "The compiler's flags for the build type Release")

project(pairproof VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Checkable proofs and refutations of pairing and mirror strategies")

option(PAIRPROOF_TESTS "Build the tests" ON)
option(PAIRPROOF_WERROR "Treat warnings as errors" OFF)
option(PAIRPROOF_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PAIRPROOF_FUZZ "Build the libFuzzer harnesses; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # a library need not wait for those that it uses
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
                    -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105651: a false alarm inside std::string
endif()
if(PAIRPROOF_WERROR)
  add_compile_options(-Werror)
endif()
set(sanitizer_options -fsanitize=address,undefined -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
if(PAIRPROOF_SANITIZE OR PAIRPROOF_FUZZ)
  add_compile_options(${sanitizer_options})
  add_link_options(-fsanitize=address,undefined)
endif()
if(PAIRPROOF_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/unity.cmake)
include_directories(${PROJECT_SOURCE_DIR} ${embedded_folder})

embed(app/report/explorer.js)
embed(app/report/page.css)
embed(app/report/page.js)
embed(encoder/positional/play/follower.js)

add_unit(checker_sources checker checker)
add_library(checker OBJECT ${checker_sources})
target_link_libraries(checker PUBLIC Threads::Threads)
add_executable(pairproof-check checker/main.cpp)
target_link_libraries(pairproof-check PRIVATE checker)

# The base is one unit. Each other folder of encoder/ is a family, and a unit of its own.
set(base_folders support board sat core game_graph every_n)
file(GLOB family_folders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/encoder encoder/*)
list(REMOVE_ITEM family_folders ${base_folders} families.cpp families.hpp)
set(encoder_sources encoder/families.cpp)
foreach(folder ${base_folders})
  add_unit(encoder_sources base encoder/${folder})
endforeach()
foreach(folder ${family_folders})
  add_unit(encoder_sources ${folder} encoder/${folder})
endforeach()
add_library(encoder STATIC ${encoder_sources})
target_link_libraries(encoder
  PUBLIC Boost::headers fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE cadical bliss tomlplusplus::tomlplusplus)
target_compile_options(encoder PRIVATE -fno-math-errno) # so that sqrt is vectorised
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  target_compile_options(encoder PRIVATE -mpopcnt) # in x86-64 processors since 2008
endif()

add_unit(app_sources app app)
add_library(app STATIC ${app_sources})
target_link_libraries(app PUBLIC encoder PRIVATE Boost::program_options)
target_compile_definitions(app PRIVATE PAIRPROOF_VERSION="${PROJECT_VERSION}")
add_executable(pairproof app/main.cpp)
target_link_libraries(pairproof PRIVATE app)
add_dependencies(pairproof pairproof-check)

foreach(library checker encoder app)
  compile_by_units(${library})
endforeach()

# The program finds the bundled papers at ../share/pairproof/proofs, in the build tree as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/pairproof)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/proofs ${PROJECT_BINARY_DIR}/share/pairproof/proofs SYMBOLIC)

include(cmake/install.cmake)

if(PAIRPROOF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
