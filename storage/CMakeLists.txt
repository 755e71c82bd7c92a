file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(storage STATIC ${sources})
target_link_libraries(storage
  PUBLIC Threads::Threads
  PRIVATE Boost::headers SQLite::SQLite3 fmt::fmt PkgConfig::deflate)
compile_as_one_unit(storage)

# Each migration is compiled in as a string, in the order of the files' names.
file(GLOB migrations CONFIGURE_DEPENDS migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
set(scripts "")
foreach(migration ${migrations})
  file(READ ${migration} script)
  string(APPEND scripts "R\"sql(${script})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT migration_scripts.inc CONTENT "@scripts@" @ONLY)
target_include_directories(storage PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
