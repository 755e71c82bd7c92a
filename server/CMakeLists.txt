file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB command_line CONFIGURE_DEPENDS main.cpp flags/*.cpp)
list(REMOVE_ITEM sources ${command_line})
add_library(server STATIC ${sources})
target_link_libraries(server
  PUBLIC bots protocol storage
  PRIVATE Boost::headers CURL::libcurl fmt::fmt nlohmann_json::nlohmann_json OpenSSL::Crypto
          spdlog::spdlog PkgConfig::sodium PkgConfig::uriparser PkgConfig::utf8proc)
compile_by_folder(server)
merge_folders(play async identity rooms sessions)
merge_folders(requests admin cli http review)
if(HEXHOLD_SMALL_UNITS)
  # Beast is slow to compile, so the one file that includes it is not rebuilt with its neighbours.
  set_source_files_properties(net/connection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_compile_definitions(server PRIVATE HEXHOLD_VERSION="${PROJECT_VERSION}")
include(notify/german_titles.cmake)

set(HEXHOLD_WEB_CLIENT ${PROJECT_SOURCE_DIR}/web-client/dist CACHE PATH
    "The built web client to embed; the program links without it too")
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_assets.cpp)
add_custom_target(embed_web_client
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${HEXHOLD_WEB_CLIENT} -DOUTPUT=${embedded}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/http/embed.cmake
  BYPRODUCTS ${embedded}
  COMMENT "Embedding the web client, if it changed"
  VERBATIM)
set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

add_library(web_client STATIC ${embedded})
add_dependencies(web_client embed_web_client)
target_link_libraries(server PRIVATE web_client)

add_executable(hexhold ${command_line})
compile_as_one_unit(hexhold)
target_link_libraries(hexhold PRIVATE server CLI11::CLI11)
# The sanitizers bring an allocator of their own.
if(NOT IS_SANITIZED)
  pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET jemalloc)
  target_link_libraries(hexhold PRIVATE PkgConfig::jemalloc)
endif()
target_compile_options(hexhold PRIVATE $<$<CONFIG:Release>:-O1>)  # It only reads the command line.
