file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/bots/tuning/")
add_library(bots STATIC ${sources})
target_link_libraries(bots PUBLIC rules)
# One unit for all folders, since each would spend most of its time on the same headers.
set_target_properties(bots PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# A fused multiply-add rounds differently, so on Arm a seed could lead to another game.
target_compile_options(bots PRIVATE -ffp-contract=off)

add_library(tuning STATIC tuning/calibrate.cpp tuning/climb.cpp tuning/trainer.cpp tuning/tune.cpp)
target_link_libraries(tuning PUBLIC bots PRIVATE fmt::fmt)
compile_by_folder(tuning)

add_executable(hexhold-tune tuning/main.cpp)
target_link_libraries(hexhold-tune PRIVATE tuning CLI11::CLI11)
target_compile_options(hexhold-tune PRIVATE -O0)  # it only reads the command line
