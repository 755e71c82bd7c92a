option(HEXHOLD_FUZZ "Link the fuzz targets with clang's libFuzzer" OFF)

if(NOT HEXHOLD_FUZZ)
  # The sources are still compiled, so that they keep up with the code that they test.
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(fuzz_sources OBJECT ${sources})
  target_link_libraries(fuzz_sources PRIVATE protocol nlohmann_json::nlohmann_json)
  target_compile_options(fuzz_sources PRIVATE -O0)
  compile_by_folder(fuzz_sources)
  # Each target defines libFuzzer's entry point, so they cannot share a unit.
  set_source_files_properties(map_target.cpp record_target.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_target_properties(fuzz_sources PROPERTIES EXCLUDE_FROM_ALL ${HEXHOLD_SANITIZE})
  return()
endif()

add_library(fuzz_samples OBJECT samples.cpp)
target_link_libraries(fuzz_samples PUBLIC protocol nlohmann_json::nlohmann_json)
add_library(fuzz_mutator OBJECT json_mutator.cpp)
target_link_libraries(fuzz_mutator PUBLIC protocol nlohmann_json::nlohmann_json)
target_link_options(fuzz_mutator INTERFACE -fsanitize=fuzzer)

add_executable(fuzz_seeds write_seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE fuzz_samples)
target_compile_options(fuzz_seeds PRIVATE -O0)

add_executable(fuzz_message message_target.cpp)
target_link_libraries(fuzz_message PRIVATE fuzz_mutator fuzz_samples)

add_library(fuzz_map_target OBJECT map_target.cpp)
target_link_libraries(fuzz_map_target PUBLIC protocol nlohmann_json::nlohmann_json)
target_link_options(fuzz_map_target INTERFACE -fsanitize=fuzzer)
add_executable(fuzz_map)
target_link_libraries(fuzz_map PRIVATE fuzz_map_target fuzz_mutator)
add_executable(fuzz_pioneers)
target_link_libraries(fuzz_pioneers PRIVATE fuzz_map_target)

# It takes only the two files of the server that it needs, to spare building the rest.
add_executable(fuzz_record record_target.cpp
  ${PROJECT_SOURCE_DIR}/server/review/playback.cpp
  ${PROJECT_SOURCE_DIR}/server/rooms/match/seed_stream.cpp)
target_link_libraries(fuzz_record PRIVATE fuzz_mutator fmt::fmt PkgConfig::sodium)
