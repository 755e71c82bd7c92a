file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
hexhold_test(rules_test SOURCES ${sources} LIBS scene bots nlohmann_json::nlohmann_json)

# A field that is left out of its struct's list must be a compile error.
function(field_list_test name fields)
  add_test(NAME ${name} COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -I${PROJECT_SOURCE_DIR}
    -I${Boost_INCLUDE_DIRS} -DFIELDS=${fields} -x c++ ${CMAKE_CURRENT_SOURCE_DIR}/core/field_list.inc)
endfunction()
field_list_test(all_fields_listed "(first,second)")
field_list_test(one_field_unlisted "(first)")
field_list_test(no_field_listed "()")
set_tests_properties(one_field_unlisted no_field_listed PROPERTIES WILL_FAIL ON)
