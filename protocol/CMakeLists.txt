file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(protocol STATIC ${sources})
target_link_libraries(protocol
  PUBLIC rules
  PRIVATE Boost::headers nlohmann_json::nlohmann_json fmt::fmt ZLIB::ZLIB)
compile_by_folder(protocol)
merge_folders(protocol .)
