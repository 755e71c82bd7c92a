add_library(review_support STATIC EXCLUDE_FROM_ALL support.cpp)
target_link_libraries(review_support PUBLIC server_support protocol)
target_compile_options(review_support PRIVATE -O0)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
hexhold_black_box_test(review_test SOURCES ${sources} LIBS review_support)
