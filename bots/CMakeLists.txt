file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(bots STATIC ${sources})
target_link_libraries(bots PUBLIC rules)
