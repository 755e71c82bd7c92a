# The program carries each game's weights, as the initialiser {"<game id>/<file>", "<text>"}.
file(GLOB weights_files CONFIGURE_DEPENDS */weights.txt */forecast.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights_files})
set(embedded_weights "")
foreach(path IN LISTS weights_files)
  cmake_path(RELATIVE_PATH path OUTPUT_VARIABLE name)
  file(READ ${path} text)
  string(APPEND embedded_weights "{\"${name}\", R\"weights(${text})weights\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/embedded_weights.inc CONTENT "@embedded_weights@" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/bots/tuning/[^/]*$")
add_library(bots STATIC ${sources})
target_include_directories(bots PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(bots PUBLIC rules)
# All folders make one unit, since each would spend most of its time on the same headers.
set_target_properties(bots PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# A fused multiply-add rounds differently, so on Arm a seed could lead to another game.
target_compile_options(bots PRIVATE -ffp-contract=off)

add_library(tuning STATIC tuning/calibrate.cpp tuning/climb.cpp tuning/options.cpp tuning/train.cpp
            tuning/train_forecaster.cpp tuning/trainer.cpp)
target_link_libraries(tuning PUBLIC bots PRIVATE fmt::fmt)
compile_by_folder(tuning)

add_executable(hexhold-tune tuning/main.cpp)
target_link_libraries(hexhold-tune PRIVATE tuning CLI11::CLI11)
target_compile_options(hexhold-tune PRIVATE -O0)  # it only reads the command line
