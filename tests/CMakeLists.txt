find_package(doctest REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_library(optimised_templates OBJECT optimised_templates.cpp)
optimise_under_sanitizers(optimised_templates)
if(IS_SANITIZED)
  target_link_libraries(hexhold PRIVATE optimised_templates)
endif()

function(doctest_program name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBS")
  add_executable(${name} ${test_SOURCES})
  target_link_libraries(${name} PRIVATE optimised_templates test_main ${test_LIBS})
  compile_by_folder(${name})
  # Test code runs once and is long: optimising it costs more time than it saves.
  target_compile_options(${name} PRIVATE -O0)
endfunction()

# hexhold_test(NAME SOURCES ... LIBS ...) makes a doctest program that CTest runs.
function(hexhold_test name)
  doctest_program(${ARGV})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

# The same for a test that only starts the hexhold program and talks to it. Another build can lend
# its compiled tests, which then run against this build's program.
set(HEXHOLD_BLACK_BOX_TESTS "" CACHE PATH "A build folder whose black-box tests this one runs")
function(hexhold_black_box_test name)
  if(NOT HEXHOLD_BLACK_BOX_TESTS)
    hexhold_test(${ARGV})
    return()
  endif()
  hexhold_tool(${ARGV})
  add_test(NAME ${name} COMMAND ${HEXHOLD_BLACK_BOX_TESTS}/${name})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "HEXHOLD_PROGRAM=$<TARGET_FILE:hexhold>;HEXHOLD_SANITIZED=${HEXHOLD_SANITIZE}")
endfunction()

# A doctest program that is built and run only by name.
function(hexhold_tool name)
  doctest_program(${ARGV})
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
