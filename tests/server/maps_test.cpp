#include <doctest/doctest.h>

#include <set>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

Json listed_map(const Server& server, const std::string& table, const std::string& key) {
  const Json list = Json::parse(fetch(server.port(), "/api/maps/" + table).body);
  for (const Json& map : list.at("maps"))
    if (map.at("key") == key) return map;
  return nullptr;
}

TEST_CASE("the list of maps has a board in the size for the table") {
  const Server server;
  CHECK(listed_map(server, "classic/4", "standard")["board"]["hexes"].size() == 19);
  CHECK(listed_map(server, "classic/5", "standard")["board"]["hexes"].size() == 30);
  CHECK(listed_map(server, "classic/7", "standard")["board"]["hexes"].size() == 37);
  CHECK(listed_map(server, "seafarers/4", "fog")["board"]["points"] == 12);
  CHECK(Json::parse(fetch(server.port(), "/api/maps/escape/3").body)["maps"].empty());
  for (const std::string table : {"classic/9", "classic/04", "classic/x", "chess/2", "classic"})
    CHECK(fetch(server.port(), "/api/maps/" + table).status == 404);
}

TEST_CASE("a map that does not suit is refused in the same words as the list gives") {
  const Server server;
  Guest ann{server, "Ann"};
  const auto refusal = [&](const std::string& variant, int seats, const std::string& map) {
    const Json error = ann.ask(
        {{"type", "create"}, {"variant", variant}, {"seats", seats}, {"options", {{"map", map}}}},
        "error");
    const Json listed = listed_map(server, variant + '/' + std::to_string(seats), map);
    CHECK(error["message"] == listed["refusal"]["message"]);
    return error["message"];
  };
  CHECK(refusal("zombies", 3, "islet") == "This map seats at most 2 players.");
  CHECK(refusal("classic", 4, "clover") == "This map needs at least 5 players.");
  CHECK(refusal("solitaire", 1, "long_island") ==
        "Solitaire needs a map with exactly one desert, for the robber to go home to.");
  CHECK_FALSE(listed_map(server, "zombies/4", "lagoon").contains("refusal"));
}

TEST_CASE("Cities & Knights takes a layout or a sea map, but not both") {
  const Server server;
  Guest ann{server, "Ann"};
  const auto create = [&](int seats, const Json& options, const std::string& answer) {
    return ann.ask(
        {{"type", "create"}, {"variant", "cities_knights"}, {"seats", seats}, {"options", options}},
        answer);
  };
  CHECK(create(4, {{"map", "fog"}, {"layout", "balanced"}}, "error")["message"] ==
        "The option layout does not go with a sea map.");
  CHECK(create(7, {{"map", "fog"}}, "error")["message"] == "This map seats at most 6 players.");

  const Json at_sea = create(4, {{"map", "fog"}}, "room")["options"];
  CHECK(at_sea["map"] == "fog");
  CHECK_FALSE(at_sea.contains("layout"));
}

TEST_CASE("Cities & Knights at sea keeps both expansions across a restart") {
  Server server;
  Table table{server, {"Ann", "Bob"}, {"random"}, {{"map", "fog"}}, "cities_knights"};
  table.start().play(30);
  table.restart(server);
  table.play(30);
  CHECK(table[0].view["parts"].size() == 2);
  CHECK(table[0].view["points_to_win"] == 14);
  table.abandon();
  CHECK(table.replayed_record(server)["options"]["map"] == "fog");
}

TEST_CASE("eight players have eight colours, and their game on a chosen map survives a restart") {
  Server server;
  Table table{server, {"Ann", "Bob"}, Words(6, "random"), {{"map", "clover"}}};
  const Words colors = column(table.start()[0].room, "color");
  CHECK(std::set(colors.begin(), colors.end()).size() == 8);

  table.play(20);
  table.restart(server);
  table.play(20);
  table.abandon();
  const Json record = table.replayed_record(server);
  CHECK(record["options"]["map"] == "clover");
  CHECK(record["board"]["hexes"].size() ==
        listed_map(server, "classic/8", "clover")["board"]["hexes"].size());
}

}  // namespace
}  // namespace hexhold::test
