# Runs at install time, and copies the licence notice of each library that is compiled into pairproof. A notice
# comes from the package that owns the library's header, so it is that of the version that was built with.

# Sets `output` to the lines that a command prints, or to nothing if it fails or is not on this system.
function(lines_of output)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE text RESULT_VARIABLE status
                  ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT status EQUAL 0)
    set(text "")
  endif()
  string(REPLACE "\n" ";" text "${text}")
  set(${output} "${text}" PARENT_SCOPE)
endfunction()

function(notices_from_dpkg output header)
  lines_of(owner dpkg-query --search "${header}")
  if(owner MATCHES "^([^:, ]+)[:,]")
    set(${output} /usr/share/doc/${CMAKE_MATCH_1}/copyright PARENT_SCOPE)
  endif()
endfunction()

# The notice is often in the package of the library and not that of its headers. The two share a source package.
function(notices_from_rpm output header)
  lines_of(source rpm --query --file "${header}" --queryformat "%{SOURCERPM}")
  if(source MATCHES "^(.+)-[^-]+-[^-]+$")
    file(GLOB files /usr/share/licenses/${CMAKE_MATCH_1}/* /usr/share/licenses/${CMAKE_MATCH_1}-devel/*)
    set(${output} "${files}" PARENT_SCOPE)
  endif()
endfunction()

# conda leaves the notices in its cache of packages, and records where that is.
function(notices_from_conda output prefix header)
  file(RELATIVE_PATH header_in_prefix "${prefix}" "${header}")
  file(GLOB records "${prefix}/conda-meta/*.json")
  foreach(record IN LISTS records)
    file(READ "${record}" text)
    string(FIND "${text}" "\"${header_in_prefix}\"" position)
    if(position GREATER -1 AND text MATCHES "\"extracted_package_dir\": *\"([^\"]+)\"")
      file(GLOB_RECURSE files "${CMAKE_MATCH_1}/info/licenses/*")
      set(${output} "${files}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# `given` is the file that the user has named, or empty.
function(install_notice library include_folder header given)
  set(files "${given}")
  cmake_path(GET include_folder PARENT_PATH prefix)
  if(NOT files)
    notices_from_conda(files "${prefix}" "${include_folder}/${header}")
  endif()
  if(NOT files)
    notices_from_dpkg(files "${include_folder}/${header}")
  endif()
  if(NOT files)
    notices_from_rpm(files "${include_folder}/${header}")
  endif()

  set(found FALSE)
  foreach(file IN LISTS files)
    if(EXISTS "${file}")
      file(REAL_PATH "${file}" file) # a link would dangle once the tree is moved
      file(INSTALL "${file}" DESTINATION "${CMAKE_INSTALL_PREFIX}/share/doc/pairproof/licences/${library}")
      set(found TRUE)
    endif()
  endforeach()
  if(NOT found)
    message(WARNING "The licence notice of ${library} was not found, and is not installed. Before you pass "
                    "the program on, configure with -DPAIRPROOF_NOTICE_${library}=FILE and install again.")
  endif()
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()
