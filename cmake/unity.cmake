# Most of the time that a small source file takes to compile goes on the headers of libraries. So the files of a
# folder are compiled as one unit, and the names in their anonymous namespaces must differ.
option(PAIRPROOF_UNITY "Compile each folder as one unit" ON)

# Adds the .cpp files under `folder`, but main.cpp, to the list `result` and to the unit called `unit`.
function(add_unit result unit folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
  set(${result} ${${result}} ${sources} PARENT_SCOPE)
endfunction()

function(compile_by_units target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PAIRPROOF_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
