# Most of a small file's compile time goes on library headers, so files are compiled together, in
# "unity" units. Names that are private to a file must therefore be unique in its unit.

# One unit for each folder directly below the current one, subfolders included.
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

function(compile_as_one_unit target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()
