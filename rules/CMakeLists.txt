# Globbed, so that a new game is a folder and a line in catalog.cpp.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(rules STATIC ${sources})
target_link_libraries(rules PUBLIC Boost::headers)
