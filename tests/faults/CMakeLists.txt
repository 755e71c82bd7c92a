file(GLOB sources CONFIGURE_DEPENDS *.cpp)
hexhold_black_box_test(faults_test SOURCES ${sources} LIBS review_support)
