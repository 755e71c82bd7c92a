hexhold_test(server_parts_test SOURCES clocks_test.cpp parts_test.cpp LIBS server scene)

# These run the real program, and talk to it over real sockets.
hexhold_test(server_test
  SOURCES support/guest.cpp support/program.cpp support/wire.cpp
          bad_clients_test.cpp cli_test.cpp crash_test.cpp http_test.cpp lobby_test.cpp play_test.cpp
          company_test.cpp getting_in_test.cpp stalling_test.cpp undo_test.cpp
  LIBS storage Boost::headers nlohmann_json::nlohmann_json PkgConfig::sodium)
add_dependencies(server_test hexhold)
set_source_files_properties(support/program.cpp PROPERTIES
  COMPILE_DEFINITIONS HEXHOLD_PROGRAM="$<TARGET_FILE:hexhold>")
