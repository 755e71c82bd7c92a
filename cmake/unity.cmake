# Most of a small file's compile time goes on library headers, so files are compiled together, in
# "unity" units. Names that are private to a file must therefore be unique in its unit.

option(HEXHOLD_SMALL_UNITS "Never merge folders into one unit, so that an edit rebuilds less" OFF)

# Makes one unit of each folder directly below the current one, subfolders included.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    if(path MATCHES "^([^/]+)/")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
    else()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${target})
    endif()
  endforeach()
endfunction()

# merge_folders(UNIT FOLDER...) joins some of the units that compile_by_folder has made.
function(merge_folders unit)
  if(NOT HEXHOLD_SMALL_UNITS)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources ${patterns})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
  endif()
endfunction()

function(compile_as_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()
