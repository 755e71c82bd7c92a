hexhold_tool(server_bench
  SOURCES archive_bench.cpp pace_bench.cpp play_bench.cpp peers.cpp
  LIBS load_generator review_support fmt::fmt)

# A library of its own, since it must be optimised, and test programs are not.
add_library(load_generator STATIC EXCLUDE_FROM_ALL crowd.cpp line.cpp)
target_link_libraries(load_generator PRIVATE server_support fmt::fmt)
