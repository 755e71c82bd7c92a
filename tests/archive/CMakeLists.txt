set(shared archive.cpp released_schema.cpp transcript.cpp)
file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
hexhold_black_box_test(archive_test SOURCES ${shared} added_fields.cpp corrections.cpp ${tests}
  LIBS review_support)

# These add to the archive. Each is run by hand, once for a release.
hexhold_tool(make_archive SOURCES archive.cpp make_archive.cpp LIBS review_support)
hexhold_tool(freeze_release SOURCES ${shared} freeze_release.cpp LIBS review_support)

foreach(target archive_test make_archive freeze_release)
  target_compile_definitions(${target} PRIVATE HEXHOLD_ARCHIVE="${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
