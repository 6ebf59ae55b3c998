# Makes the text of a file a constant of the program, so that a report needs no other file. For
# app/report/page.js, the header "app/report/page_js.hpp" defines `pairproof::page_js`. It is written when CMake
# configures, so that clang-tidy finds it before any build. A change to the file makes CMake configure again.
set(embedded_folder ${PROJECT_BINARY_DIR}/embedded)

function(embed file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${PROJECT_SOURCE_DIR}/${file} text)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} constant)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.hpp.in ${embedded_folder}/${folder}/${constant}.hpp @ONLY)
endfunction()
