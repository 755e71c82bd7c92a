# Globbed, so that a new game is a folder and a line in catalog.cpp.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(rules STATIC ${sources})
target_link_libraries(rules PUBLIC Boost::headers)

# A move passes through dozens of small functions. Each folder is compiled as one unit, and classic
# together with the core, so that they can be inlined. Private names must be unique in a folder.
set_target_properties(rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  string(REGEX REPLACE "^core$" classic group ${group})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_compile_options(rules PRIVATE
  $<$<CONFIG:Release>:-O3>
  "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-finline-limit=1000;--param=inline-unit-growth=500>")
