add_library(scene STATIC random_game.cpp scene.cpp)
target_link_libraries(scene PUBLIC rules protocol doctest::doctest PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(scene PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(scene PRIVATE -O0)
