#include <doctest/doctest.h>

#include "tests/review/support.hpp"

// A Seafarers record may bring a map that the server has no file for.
namespace hexhold::test {
namespace {

/// The same game, twenty hexes further east.
Json moved_east(Json value) {
  if (value.is_structured())
    for (Json& part : value) part = moved_east(part);
  if (!value.is_string()) return value;
  const std::string name = value;
  const std::size_t comma = name.find(',');
  if (comma == std::string::npos) return value;
  return std::to_string(std::stoi(name) + 20) + name.substr(comma);
}

Json game_on_own_map() {
  Json record = moved_east(bot_game("seafarers"));
  record["options"].erase("map");
  return record;
}

/// A game that has not begun, on a block of forests.
Json game_on_block(int columns, int rows) {
  Json record = first_moves(game_on_own_map(), 0);
  record["board"] = {{"harbors", Json::array()}, {"points", 10}};
  for (int r = 0; r < rows; ++r)
    for (int q = -r / 2; q < columns - (r / 2); ++q)
      record["board"]["hexes"].push_back({{"at", std::to_string(q) + ',' + std::to_string(r)},
                                          {"terrain", "forest"},
                                          {"number", 5}});
  return record;
}

TEST_CASE_FIXTURE(Studio, "a game on its own map is reviewed like the same game on ours") {
  const std::string ours = reviewer.upload(bot_game("seafarers"));
  const std::string own = reviewer.upload(game_on_own_map());

  CHECK(views_of(reviewer.get(route(own, "replay"))).back() ==
        moved_east(views_of(reviewer.get(route(ours, "replay"))).back()));
  CHECK(reviewer.get(route(own, "statistics")) == reviewer.get(route(ours, "statistics")));
  CHECK(reviewer.get(route(own, "advice?move=30")) ==
        moved_east(reviewer.get(route(ours, "advice?move=30"))));

  const Json record = reviewer.get(route(own, "record"));
  CHECK(record["board"] == game_on_own_map()["board"]);
  CHECK_FALSE(record["options"].contains("map"));
}

TEST_CASE_FIXTURE(Studio, "a game on its own map is played on, with bots and across a restart") {
  const std::string code = branch(reviewer, reviewer.upload(game_on_own_map()), "position=40");
  ann.join(code);
  for (int bot = 0; bot < 2; ++bot) ann.order("add_bot", {{"level", "normal"}});
  ann.order("start");
  const auto play = [&](int moves) {
    for (; moves > 0; --moves) {
      while (!ann.is_asked()) REQUIRE(ann.next()["type"] != "error");
      REQUIRE(ann.play(ann.last["default"])["type"] == "update");
    }
  };
  play(5);
  server.restart();
  ann.reconnect(server);
  ann.join(code);
  play(5);
  CHECK(ann.view["board"]["hexes"] == game_on_own_map()["board"]["hexes"]);
}

TEST_CASE_FIXTURE(Studio, "a board of 150 hexes is read, and a larger or broken one says why not") {
  const auto refusal_of = [&](const Json& record) {
    const Page page = reviewer.post("uploads", record.dump());
    CHECK(page.status == 400);
    return page.body.substr(0, page.body.size() - 1);
  };
  const std::string code = reviewer.upload(game_on_block(10, 15));
  CHECK(views_of(reviewer.get(route(code, "replay"))).front()["board"]["hexes"].size() == 150);

  CHECK(refusal_of(game_on_block(151, 1)) == "board: a map has at most 150 hexes.");
  CHECK(refusal_of(game_on_block(150, 1)) ==
        "board: the hexes are so spread out that they have over 384 corners or 512 edges.");

  Json broken = game_on_block(3, 3);
  broken["board"]["hexes"][1]["at"] = "0,0";
  CHECK(refusal_of(broken) == "board: the hex 0,0 must be listed once.");
  broken["board"]["hexes"][1]["at"] = "99999999999,0";
  CHECK(refusal_of(broken) == R"(board: "99999999999,0" is no place on the map.)");
  broken["board"]["hexes"][1]["at"] = "é\n";
  CHECK(refusal_of(broken) == R"(board: "é\n" is no place on the map.)");

  Json no_start = game_on_block(3, 3);
  no_start["board"]["start"] = Json::array();
  CHECK(refusal_of(no_start) == "board: set-up could run out of room for 3 players.");
}

TEST_CASE_FIXTURE(Studio, "Cities & Knights on its own sea map stays a game at sea") {
  Table table{server, {"Bob", "Cy"}, {}, {{"map", "new_shores"}}, "cities_knights"};
  table.start().play(40);
  table.abandon();
  Json record = moved_east(table.replayed_record(server));
  record.erase("seed");

  const std::string code = reviewer.upload(record);
  CHECK(reviewer.get(route(code, "record"))["options"]["map"] == "new_shores");
  CHECK(reviewer.get(route(code, "statistics")) == reviewer.get(route(table.code, "statistics")));
}

TEST_CASE_FIXTURE(Studio, "a seeded board may list its parts in any order") {
  Table table{server, {"Bob", "Cy"}, {}, {{"map", "fog"}}, "seafarers"};
  table.start().abandon();
  Json record = table.replayed_record(server);
  Json& board = record["board"];
  for (Json* list :
       {&board["hexes"], &board["harbors"], &board["fog"]["terrains"], &board["fog"]["numbers"]})
    std::ranges::reverse(list->get_ref<Json::array_t&>());
  CHECK(reviewer.get(route(reviewer.upload(record), "record"))["seed"] == record["seed"]);
}

TEST_CASE_FIXTURE(Studio, "a seed is checked against the map that the options name") {
  Json record = first_moves(game_on_own_map(), 0);
  record["seed"] = std::string(64, 'a');
  const Page page = reviewer.post("uploads", record.dump());
  CHECK(page.status == 400);
  CHECK(page.body == "The board did not come from the record's seed.\n");
}

}  // namespace
}  // namespace hexhold::test
