file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
hexhold_test(bots_test SOURCES ${sources} LIBS scene tuning)
