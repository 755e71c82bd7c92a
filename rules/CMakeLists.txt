# Globbed, so that a new game is a folder and a line in catalog.cpp.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(rules STATIC ${sources})
target_link_libraries(rules PUBLIC Boost::headers)
include(maps/built_in.cmake)

# A move passes through dozens of small functions. Classic is compiled in one unit with the core, so
# that they can be inlined.
compile_by_folder(rules)
list(FILTER sources INCLUDE REGEX "/rules/(core|reflect)/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP classic)
target_compile_options(rules PRIVATE
  $<$<CONFIG:Release>:-O3>
  "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-finline-limit=5000;--param=inline-unit-growth=500;--param=large-function-growth=2000>")
