#include "tests/archive/added_fields.hpp"

#include <doctest/doctest.h>

namespace hexhold::test {
namespace {

/// Whether an update still counts as the released one after one piece of its text is replaced.
bool passes_with(const std::string& piece, const std::string& replacement) {
  const std::string released =
      R"({"type":"update","seq":9,"events":[{"type":"stole","seat":0,"victim":1}],)"
      R"("patch":{"/turn/seat":1,"/hands/0/resources":{"ore":1}},"legal":[{"type":"roll"}]})";
  std::string today = released;
  today.replace(today.find(piece), piece.size(), replacement);
  return !difference_from_release("ServerMessage", released, today);
}

TEST_CASE("a frame may gain fields that the release did not have") {
  CHECK(passes_with(R"("seq":9)", R"("weather":"rain","seq":9)"));
  CHECK(passes_with(R"("/turn/seat":1)", R"("/turn/seat":1,"/players/0/ships":[])"));
  CHECK(passes_with(R"("ore":1)", R"("ore":1,"paper":2)"));
  // Other moves had a `hex`, but this one did not.
  CHECK(passes_with(R"({"type":"roll"})", R"({"type":"roll","hex":"0,0"})"));
}

TEST_CASE("a field that the release had and left out is no added field") {
  CHECK_FALSE(passes_with(R"("seq":9)", R"("seq":9,"can_undo":true)"));
  CHECK_FALSE(passes_with(R"("victim":1)", R"("victim":1,"resource":"ore")"));
  CHECK_FALSE(passes_with(R"("ore":1)", R"("wool":1,"ore":1)"));
  CHECK_FALSE(passes_with(R"("/turn/seat":1)", R"("/turn/seat":1,"/hands/1/points":3)"));
}

TEST_CASE("a frame keeps its values, its items, its order and its spelling") {
  CHECK_FALSE(passes_with(R"("seq":9)", R"("seq":8)"));
  CHECK_FALSE(passes_with(R"("seq":9,)", ""));
  CHECK_FALSE(passes_with(R"({"type":"roll"})", R"({"type":"roll"},{"type":"sail"})"));
  CHECK_FALSE(passes_with(R"("seat":0,"victim":1)", R"("victim":1,"seat":0)"));
  CHECK_FALSE(passes_with(R"("seq":9)", R"("seq": 9)"));
}

}  // namespace
}  // namespace hexhold::test
