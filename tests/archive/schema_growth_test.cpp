#include <doctest/doctest.h>

#include "protocol/wire/schema.hpp"
#include "tests/archive/released_schema.hpp"

namespace hexhold::test {
namespace {

/// What is reported after one JSON Patch operation on the released schema's definitions.
std::string breaks_after(const char* operation, const std::string& path,
                         const nlohmann::json& value = {}) {
  const nlohmann::json change{
      {"op", operation}, {"path", "/definitions/" + path}, {"value", value}};
  const nlohmann::json changed = released_schema().patch(nlohmann::json::array({change}));
  std::string report;
  for (const std::string& line : breaking_changes(released_schema(), changed)) report += line;
  return report;
}

TEST_CASE("the schema has only grown since the release") {
  const auto today = nlohmann::json::parse(protocol::schema());
  for (const std::string& change : breaking_changes(released_schema(), today)) FAIL_CHECK(change);
}

TEST_CASE("a schema may gain definitions, properties, members, words and seats") {
  CHECK(breaks_after("add", "Ship", {{"type", "object"}}).empty());
  CHECK(breaks_after("add", "JoinMessage/properties/hint", {{"type", "string"}}).empty());
  CHECK(breaks_after("add", "Move/anyOf/0", {{"$ref", "#/definitions/BuildShipMove"}}).empty());
  CHECK(breaks_after("add", "Color/enum/0", "pink").empty());
  CHECK(breaks_after("replace", "Seat/maximum", 7).empty());
  CHECK(breaks_after("add", "ErrorMessage/required/0", "id").empty());
}

TEST_CASE("a schema may lose nothing") {
  CHECK(breaks_after("remove", "PongMessage") == "PongMessage is gone");
  CHECK(breaks_after("remove", "View/properties/board") == "View has lost the property board");
  CHECK(breaks_after("remove", "Color/enum/0") == "Color has lost the word red");
  CHECK(breaks_after("remove", "Move/anyOf/0") ==
        R"(Move has lost the member {"$ref":"#/definitions/BuildRoadMove"})");
  CHECK(breaks_after("remove", "ErrorMessage/required/1") ==
        "ErrorMessage no longer promises code");
}

TEST_CASE("a schema may retype nothing") {
  CHECK(breaks_after("replace", "UpdateMessage/properties/seq/type", "string") ==
        "UpdateMessage.seq has another type");
  CHECK(breaks_after("replace", "RollMove/properties/type/const", "throw") ==
        "RollMove.type has another const");
  CHECK(breaks_after("replace", "Events/items/$ref", "#/definitions/Move") ==
        "Events[] has another $ref");
}

TEST_CASE("a schema may ask no more of clients") {
  CHECK(breaks_after("add", "HelloMessage/required/0", "name") ==
        "HelloMessage newly requires name");
  CHECK(breaks_after("add", "MoveRobberMove/required/0", "victim") ==
        "MoveRobberMove newly requires victim");
  CHECK(breaks_after("replace", "Seat/maximum", 3) == "Seat has another maximum");
  CHECK(breaks_after("add", "Hex/maxLength", 3) == "Hex is narrowed by maxLength");
}

}  // namespace
}  // namespace hexhold::test
