cmake_minimum_required(VERSION 3.25)
project(hexhold VERSION 0.2.0 LANGUAGES C CXX)

option(HEXHOLD_TESTS "Build the tests" ON)
option(HEXHOLD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/compiler.cmake)
include(cmake/unity.cmake)

find_package(Boost 1.81 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(CURL 7.87 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(uriparser REQUIRED IMPORTED_TARGET liburiparser)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

include_directories(${PROJECT_SOURCE_DIR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Ninja starts units in this order. The largest come first, so that no core idles at the end.
add_subdirectory(server)
add_subdirectory(protocol)
add_subdirectory(rules)
add_subdirectory(bots)
add_subdirectory(storage)
optimise_under_sanitizers(rules bots)

include(cmake/install.cmake)

if(HEXHOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
