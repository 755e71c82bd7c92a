file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(storage STATIC ${sources})
target_link_libraries(storage PUBLIC Threads::Threads PRIVATE SQLite::SQLite3 fmt::fmt)
