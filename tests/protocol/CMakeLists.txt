file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
hexhold_test(protocol_test SOURCES ${sources} LIBS scene bots nlohmann_json::nlohmann_json)
target_compile_definitions(protocol_test PRIVATE HEXHOLD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
