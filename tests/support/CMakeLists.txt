add_library(scene STATIC scene.cpp)
target_link_libraries(scene PUBLIC rules protocol doctest::doctest)
target_compile_definitions(scene PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(scene PRIVATE -O0)
