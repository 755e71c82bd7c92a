#include <doctest/doctest.h>

#include <algorithm>

#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

/// Two seats on an island of forests that all show 6, but for the robber's desert far to the south.
/// Ann's spots touch six forests, and Bob's four, on the coast.
Json forest_game(const char* moves) {
  Json record = idle_game(0);
  record["players"] = R"([{"name": "=Ann"}, {"name": "Bob, \"B\""}])"_json;
  for (Json& hex : record["board"]["hexes"])
    hex = hex["at"] == "0,2" ? Json{{"at", "0,2"}, {"terrain", "desert"}}
                             : Json{{"at", hex["at"]}, {"terrain", "forest"}, {"number", 6}};
  record["board"]["robber"] = "0,2";
  record["moves"] = R"([
    {"seat": 0, "type": "build_settlement", "corner": "0,0,N"},
    {"seat": 0, "type": "build_road", "edge": "0,0,NE"},
    {"seat": 1, "type": "build_settlement", "corner": "0,-2,N"},
    {"seat": 1, "type": "build_road", "edge": "0,-2,NE"},
    {"seat": 1, "type": "build_settlement", "corner": "-2,1,N"},
    {"seat": 1, "type": "build_road", "edge": "-2,1,NE"},
    {"seat": 0, "type": "build_settlement", "corner": "1,0,S"},
    {"seat": 0, "type": "build_road", "edge": "1,1,W"}])"_json;
  for (const Json& move : Json::parse(moves)) record["moves"].push_back(move);
  return record;
}

constexpr const char* three_turns = R"([
  {"seat": 0, "type": "roll", "chance": [3, 3]},
  {"seat": 0, "type": "offer_trade", "give": {"lumber": 1}, "get": {"ore": 1}},
  {"seat": 0, "type": "end_turn"},
  {"seat": 1, "type": "roll", "chance": [3, 4]},
  {"seat": 0, "type": "discard", "cards": {"lumber": 4}},
  {"seat": 1, "type": "move_robber", "hex": "0,0", "victim": 0, "chance": ["lumber"]},
  {"seat": 1, "type": "trade_bank", "give": {"lumber": 4}, "get": {"brick": 1}},
  {"seat": 1, "type": "offer_trade", "give": {"brick": 1}, "get": {"lumber": 2}},
  {"seat": 0, "type": "accept_trade", "offer": 1},
  {"seat": 1, "type": "confirm_trade", "offer": 1, "with": 0},
  {"seat": 1, "type": "end_turn"},
  {"seat": 0, "type": "roll", "chance": [1, 5]},
  {"seat": 0, "type": "build_road", "edge": "1,0,W"}])";

TEST_CASE_FIXTURE(Studio, "the statistics of a short game are as worked out on paper") {
  Json record = forest_game(three_turns);
  record["board"]["harbors"] = Json::array();
  const std::string code = reviewer.upload(record);
  const Json statistics = reviewer.get(route(code, "statistics"));
  CHECK(statistics["points"][1] == Json{1, 0});
  CHECK(statistics["points"][21] == Json{2, 2});
  CHECK(statistics["rolls"].size() == 3);
  CHECK(statistics["rolls"][2] == R"({"move": 20, "seat": 0, "dice": {"first": 1, "second": 5},
    "yields": [{"expected": 30, "produced": 5, "blocked": 1},
               {"expected": 20, "produced": 4, "blocked": 0}]})"_json);

  const Page csv = reviewer.page(route(code, "statistics.csv"));
  CHECK(csv.headers.at("Content-Disposition") ==
        "attachment; filename=\"hexhold-" + code + ".csv\"");
  CHECK(
      csv.body.starts_with("\xEF\xBB\xBFturn,seat,name,points,produced,expected,blocked,"
                           "gained_production,gained_trade,"));
  CHECK(std::ranges::count(csv.body, '\n') == 1 + (4 * 2));
  CHECK(csv.body.ends_with(
      "3,0,\"'=Ann\",2,11,2.50,1,14,1,0,0,0,0,0,0,2,0,1,4,2,0,0,0,0,0,2,0,0,0,0,0,0\r\n"
      "3,1,\"Bob, \"\"B\"\"\",2,8,1.67,0,11,2,1,1,0,0,0,0,1,4,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0\r\n"));
}

TEST_CASE_FIXTURE(Studio, "a name that a spreadsheet would run stays text in the CSV") {
  const std::vector<std::pair<std::string, std::string>> cells{
      {"=1+1", "'=1+1"},
      {"+1", "'+1"},
      {"-1", "'-1"},
      {"@A1", "'@A1"},
      {"＝1", "'＝1"},
      {"Zed;=1+1;", "Zed;'=1+1;"},
      {"Zed; @A1;-2", "Zed;' @A1;'-2"},
      {R"(Zed;"=1+1")", R"(Zed;'""=1+1"")"},
      {"Anne-Marie; B+", "Anne-Marie; B+"},
  };
  Json record = idle_game(0);
  for (const auto& [name, cell] : cells) {
    record["players"][0]["name"] = name;
    const Page csv = reviewer.page(route(reviewer.upload(record), "statistics.csv"));
    CHECK_MESSAGE(contains(csv.body, "\n0,0,\"" + cell + "\",0,"), csv.body);
    CHECK(contains(csv.body, "\n0,1,\"Bob\",0,"));
  }
  // No name that the server takes today has these, but the CSV does not rely on that.
  tamper(server, "DELETE FROM uploads; UPDATE seats SET name = char(13, 61, 49, 9, 61, 50)");
  const std::string code = reviewer.get("history")["games"][0]["game"]["code"];
  CHECK(contains(reviewer.page(route(code, "statistics.csv")).body, "\"'\r'=1\t'=2\""));
}

TEST_CASE_FIXTURE(Studio, "in every game, the statistics account for each card, point and roll") {
  for (const std::string& variant : variants()) {
    CAPTURE(variant);
    const std::string code = reviewer.upload(bot_game(variant));
    const Json statistics = reviewer.get(route(code, "statistics"));
    const Json last = reviewer.get("history")["games"][0]["view"];

    std::map<std::string, int> by_channel;
    std::vector<int> held(last["players"].size());
    for (const Json& transfer : statistics["transfers"]) {
      for (const int count : transfer["gained"]) {
        held[transfer["seat"]] += count;
        by_channel[transfer["channel"]] += count;
      }
      for (const int count : transfer["lost"]) held[transfer["seat"]] -= count;
    }
    for (std::size_t seat = 0; seat < held.size(); ++seat) {
      CHECK(last["players"][seat]["resource_cards"] == held[seat]);
      CHECK(statistics["points"].back()[seat] == last["hands"][seat]["points"]);
    }
    CHECK(by_channel["production"] > by_channel["other"]);
    if (variant == "classic") CHECK(by_channel["other"] == 0);

    std::vector<int> sums(11);
    for (const Json& roll : statistics["rolls"])
      ++sums.at(roll["dice"]["first"].get<std::size_t>() + roll["dice"].value("second", 0U) - 2);
    CHECK(last["rolls"] == sums);
  }
}

TEST_CASE_FIXTURE(Studio, "an analysis rates every position, marks swings, and is kept") {
  Json record = first_moves(bot_game("classic"), 70);
  for (const int seat : {0, 2}) record["moves"].push_back({{"seat", seat}, {"type", "resign"}});
  const std::string code = reviewer.upload(record);
  const Json begun = reviewer.get(route(code, "analysis"));
  CHECK(begun["status"] == "working");
  CHECK(begun["percent"] < 100);

  const Json analysis = reviewer.analysis(code);
  const Json& chances = analysis["chances"];
  CHECK(analysis["team"] == false);
  REQUIRE(chances.size() == 73);
  CHECK(chances.back() == Json{0, 1000, 0});
  for (const Json& rated : chances)
    CHECK(std::abs(rated[0].get<int>() + rated[1].get<int>() + rated[2].get<int>() - 1000) < 50);

  REQUIRE_FALSE(analysis["swings"].empty());
  for (const Json& swing : analysis["swings"]) {
    const std::size_t move = swing["move"];
    const std::size_t seat = swing["seat"];
    CHECK(swing["change"] == chances[move][seat].get<int>() - chances[move - 1][seat].get<int>());
    const Json& made = record["moves"][move - 1];
    CHECK(swing["played"]["type"] == made["type"]);
    if (made["type"] == "roll") CHECK(swing["cause"] == "luck");
    if (!made.contains("chance")) CHECK(swing["cause"] == "decision");
  }

  server.restart();
  CHECK(reviewer.get(route(code, "analysis")) == analysis);
}

TEST_CASE_FIXTURE(Studio, "every game can be analysed and advised on, a team's as one") {
  for (const std::string& variant : variants()) {
    CAPTURE(variant);
    const Json record = first_moves(bot_game(variant), 30);
    const std::string code = reviewer.upload(record);
    const Json analysis = reviewer.analysis(code);
    CHECK(analysis["chances"].size() == 31);
    CHECK(analysis["team"] == (variant == "escape" || variant == "solitaire"));

    Json played = record["moves"][0];
    const Json advice = reviewer.get(route(code, "advice?move=1"));
    CHECK(advice["seat"] == played["seat"]);
    played.erase("seat");
    CHECK(advice["played"] == played);
    CHECK(advice["suggested"]["type"] == played["type"]);
  }
}

TEST_CASE_FIXTURE(Studio, "advice does not depend on a card that another seat drew") {
  // The first card is bought, and the next seat rolls anything but a 7 and must decide.
  Json record = bot_game("classic");
  std::size_t purchase = 0;
  while (record["moves"].at(purchase)["type"] != "buy_card") ++purchase;
  record = first_moves(record, purchase + 1);
  const int buyer = record["moves"][purchase]["seat"];
  const int next = (buyer + 1) % 3;
  record["moves"].push_back({{"seat", buyer}, {"type", "end_turn"}});
  record["moves"].push_back({{"seat", next}, {"type", "roll"}, {"chance", {4, 4}}});
  record["moves"].push_back({{"seat", next}, {"type", "end_turn"}});

  std::vector<Json> advice;
  for (const std::string card : {"knight", "chapel", "monopoly"}) {
    record["moves"][purchase]["chance"] = {card};
    advice.push_back(reviewer.get(
        route(reviewer.upload(record), "advice?move=" + std::to_string(purchase + 4))));
  }
  CHECK(advice[0].contains("suggested"));
  CHECK(std::ranges::count(advice, advice[0]) == 3);
}

TEST_CASE_FIXTURE(Studio, "advice knows a forced move, and a moment at which to wait") {
  const std::string code = reviewer.upload(forest_game(R"([
    {"seat": 0, "type": "roll", "chance": [3, 3]}, {"seat": 1, "type": "resign"}])"));
  CHECK(reviewer.get(route(code, "advice?move=9"))["forced"] == true);
  CHECK(reviewer.get(route(code, "advice?move=1"))["forced"] == false);
  CHECK_FALSE(reviewer.get(route(code, "advice?move=10")).contains("suggested"));
}

}  // namespace
}  // namespace hexhold::test
