# The rules read no JSON, so each map file becomes the initialiser of a MapFile: "key": turns into
# .key = and brackets into braces.
file(GLOB map_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/files/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${map_files})

set(initialisers "")
foreach(map_file IN LISTS map_files)
  cmake_path(GET map_file STEM name)
  file(READ ${map_file} text)
  string(REGEX REPLACE "\"([a-z_]+)\":" ".\\1 =" text "${text}")
  string(REPLACE "[" "{" text "${text}")
  string(REPLACE "]" "}" text "${text}")
  string(APPEND initialisers "BuiltIn{\"${name}\", [] { return MapFile${text}; }},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_maps.inc CONTENT "@initialisers@" @ONLY)

# It runs once, and optimising so much data would take a long time.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/built_in.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0 INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
