file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
hexhold_test(map_files_test SOURCES ${sources} LIBS server_support bots protocol)
target_compile_definitions(map_files_test PRIVATE HEXHOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_tests_properties(map_files_test PROPERTIES ENVIRONMENT HEXHOLD_SANITIZED=${HEXHOLD_SANITIZE})
