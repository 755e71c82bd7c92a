file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
hexhold_black_box_test(own_maps_test SOURCES ${sources} LIBS review_support)
