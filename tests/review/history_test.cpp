#include <doctest/doctest.h>

#include <algorithm>

#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

/// A game of two that the loser gives up at once. Gives its code.
std::string beat(Guest& winner, Guest& loser) {
  const std::string code =
      winner.order("create", {{"variant", "classic"}, {"seats", 2}}).at("code");
  loser.catch_up();
  loser.join(code);
  winner.order("start");
  loser.catch_up();
  loser.play({{"type", "resign"}});
  winner.catch_up();
  return code;
}

Words codes_on(const Json& page) {
  Words codes;
  for (const Json& entry : page.at("games")) codes.push_back(entry.at("game").at("code"));
  return codes;
}

TEST_CASE("the history lists a player's finished games, by game and by friend, with their record") {
  Server server;
  Guest ann{server, "Ann"};
  Guest bob{server, "Bob"};
  Guest cy{server, "Cy"};
  const std::string first = beat(ann, bob);
  const std::string second = beat(bob, ann);
  const std::string alone = ann.order("create", {{"variant", "solitaire"}}).at("code");
  ann.order("start");
  ann.play({{"type", "resign"}});
  const std::string third = beat(ann, cy);
  const std::string fourth = beat(ann, bob);
  const std::string others = beat(bob, cy);
  const std::string uploaded = Reviewer{server, ann.token}.upload(bot_game("classic"));
  server.restart();

  const Reviewer reviewer{server, ann.token};
  const Json results = reviewer.get("results");
  CHECK(results["games"] == R"([{"variant": "classic", "played": 4, "won": 3},
                                {"variant": "solitaire", "played": 1, "won": 0}])"_json);
  CHECK(results["friends"] ==
        R"([{"id": 2, "name": "Bob", "played": 3, "won": 2, "they_won": 1},
            {"id": 3, "name": "Cy", "played": 1, "won": 1, "they_won": 0}])"_json);

  const Json page = reviewer.get("history");
  CHECK(codes_on(page) == Words{uploaded, fourth, third, alone, second, first});
  CHECK_FALSE(page.contains("next"));
  CHECK(page["games"][0]["game"]["uploaded"] == true);
  const Json& lost = page["games"][4];
  CHECK(lost["game"]["uploaded"] == false);
  CHECK(lost["game"]["seat"] == 1);
  CHECK(lost["game"]["players"][0]["name"] == "Bob");
  CHECK(lost["game"]["finished_at"] >= lost["game"]["started_at"]);
  CHECK(lost["view"]["outcome"]["winners"] == Json{0});
  CHECK(lost["view"] == views_of(reviewer.get(route(second, "replay"))).back());

  CHECK(codes_on(reviewer.get("history?game=solitaire")) == Words{alone});
  CHECK(codes_on(reviewer.get("history?with=2")) == Words{fourth, second, first});
  CHECK(codes_on(reviewer.get("history?with=2&game=classic")) == Words{fourth, second, first});
  CHECK(codes_on(reviewer.get("history?with=2&game=solitaire")).empty());
  CHECK(codes_on(reviewer.get("history?with=99&game=")).empty());
  CHECK(codes_on(Reviewer{server, cy.token}.get("history")) == Words{others, third});

  for (const std::string token : {"", "unknown"})
    for (const std::string path : {"history", "results"})
      CHECK(Reviewer{server, token}.page(path).status == 401);
}

TEST_CASE(
    "an abandoned game is listed for its players, not for its spectators, and is not counted") {
  const Server server;
  Table table{server, {"Ann", "Bob"}};
  Guest watcher{server, "Wendy"};
  table.start();
  watcher.join(table.code);
  table.abandon();

  const Reviewer ann{server, table[0].token};
  CHECK(codes_on(ann.get("history")) == Words{table.code});
  CHECK(ann.get("results")["games"].empty());
  CHECK(ann.get("results")["friends"][0]["played"] == 0);
  CHECK(codes_on(Reviewer{server, watcher.token}.get("history")).empty());
}

TEST_CASE_FIXTURE(Studio, "pages follow one another, whatever is added meanwhile") {
  Words stored(24);
  for (int moves = 1; std::string & code : stored) code = reviewer.upload(idle_game(moves++));
  std::ranges::reverse(stored);

  const Json first = reviewer.get("history");
  reviewer.upload(idle_game(0));
  const Json second = reviewer.get("history?before=" + first["next"].dump());
  CHECK(codes_on(first) == Words(stored.begin(), stored.begin() + 12));
  CHECK(codes_on(second) == Words(stored.begin() + 12, stored.end()));
  CHECK_FALSE(second.contains("next"));
}

}  // namespace
}  // namespace hexhold::test
