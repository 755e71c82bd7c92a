# Calls the server's classes directly.
file(GLOB parts CONFIGURE_DEPENDS parts/*_test.cpp)
hexhold_test(server_parts_test SOURCES ${parts} LIBS server scene nlohmann_json::nlohmann_json)

# Runs the real program, and talks to it over real sockets.
add_library(server_support STATIC EXCLUDE_FROM_ALL
  support/guest.cpp support/program.cpp support/wire.cpp)
target_link_libraries(server_support
  PUBLIC storage Boost::headers doctest::doctest nlohmann_json::nlohmann_json)
target_compile_definitions(server_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(server_support PRIVATE -O0)
compile_by_folder(server_support)
add_dependencies(server_support hexhold)
target_compile_definitions(server_support PRIVATE HEXHOLD_BUILT_PROGRAM="$<TARGET_FILE:hexhold>")

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
hexhold_black_box_test(server_test SOURCES ${sources} LIBS server_support PkgConfig::sodium)
