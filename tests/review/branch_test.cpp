#include <doctest/doctest.h>

#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

TEST_CASE_FIXTURE(Studio, "every game plays on from near its end, and replays as it was shown") {
  for (const std::string& variant : variants()) {
    CAPTURE(variant);
    const Json& record = bot_game(variant);
    const std::size_t position = record.at("moves").size() - 20;
    const std::string source = reviewer.upload(record);

    Table table = table_for(server, variant);
    const Reviewer host{server, table[0].token};
    table.code = branch(host, source, "position=" + std::to_string(position));
    for (Guest& guest : table.guests) {
      guest.order("leave");
      guest.order("join", {{"room", table.code}});
    }
    CHECK(table[0].room["inherited_moves"] == position);
    table.catch_up();
    table[0].order("start");
    table.catch_up();
    CHECK(table[0].seq == position);
    CHECK(table[0].last["log"].back()["seq"] == position);
    const std::string eyes = "replay?as=" + table[0].room["seat"].dump();
    CHECK(table[0].view == views_of(host.get(route(source, eyes))).at(position));

    table.play(30);
    bring_to_end(table);
    check_shown_live(host.get(route(table.code, eyes)), table[0]);

    const Json played = table.replayed_record(server);
    CHECK(played["seed_from"] == position);
    CHECK(played["board"] == record["board"]);
    CHECK(first_moves(played, position)["moves"] == first_moves(record, position)["moves"]);
    CHECK(host.get("history")["games"][0]["game"]["inherited_moves"] == position);
    CHECK(host.get("results")["games"].empty());
  }
}

TEST_CASE("a lobby that plays on keeps its bots and its position, and has fresh luck") {
  Server server;
  Table table{server, {"Ann", "Bob"}, {"random"}};
  table.start().play(12);
  table.abandon();
  Guest cy{server, "Cy"};
  const Reviewer reviewer{server, cy.token};
  const std::string code = branch(reviewer, table.code, "position=12&seat=1");
  server.restart();
  cy.reconnect(server);

  const Json room = cy.join(code);
  CHECK(column(room, "kind") == Words{"empty", "person", "bot"});
  CHECK(room["host"] == 1);
  CHECK(room["seed_hash"] != table[0].room["seed_hash"]);
  CHECK(room["preview"] == views_of(reviewer.get(route(table.code, "replay?as=public"))).at(12));
  CHECK(cy.refusal_of("redeal", Json::object()) == "position_fixed");
  CHECK(cy.refusal_of("configure",
                      {{"variant", "classic"}, {"seats", 4}, {"options", Json::object()}}) ==
        "position_fixed");

  cy.order("add_bot", {{"level", "random"}});
  cy.order("start");
  server.restart();
  cy.reconnect(server);
  cy.join(code);
  while (!cy.last.contains("default")) cy.expect("update");
  CHECK(cy.play(cy.last["default"])["seq"] > 12);
  CHECK(reviewer.page(route(code, "record")).status == 403);
}

TEST_CASE_FIXTURE(Studio, "one plays on only from a position and a seat that are still in play") {
  Json record = idle_game(14);
  for (const int seat : {2, 0}) record["moves"].push_back({{"seat", seat}, {"type", "resign"}});
  const std::string code = reviewer.upload(record);

  for (const std::string query :
       {"", "position=17", "position=16", "position=3&seat=3", "position=15&seat=2"}) {
    CAPTURE(query);
    CHECK(reviewer.post(route(code, "branch?" + query)).status == 400);
  }
  CHECK(column(ann.join(branch(reviewer, code, "position=15&seat=0")), "kind") ==
        Words{"person", "empty", "bot"});
}

TEST_CASE_FIXTURE(Studio, "a branch takes over its moves wherever a chapter ends") {
  const Json record = idle_game(520);
  const std::string code = reviewer.upload(record);
  for (const std::size_t position : {0U, 255U, 256U, 257U, 520U}) {
    CAPTURE(position);
    const Json played = record_played_on(*this, code, position);
    CHECK((first_moves(played, position)["moves"] == first_moves(record, position)["moves"]));
    CHECK(played["moves"].at(position)["type"] == "resign");
  }
}

TEST_CASE("people get their own seats back, and a move's id is free again in the branch") {
  Server server;
  Table table{server, {"Ann", "Bob", "Cy"}};
  table.start();
  Json first = Guest::message_for(table[0].last["default"]);
  table[0].settle(first);
  table.play(70);
  table.abandon();

  // The first chapter, with that move's id in it, ends before this position, and is copied whole.
  const Reviewer bob{server, table[1].token};
  table.code = branch(bob, table.code, "position=70");
  for (const int guest : {2, 1, 0}) {
    table[guest].reconnect(server);
    CHECK(table[guest].join(table.code)["seat"] == guest);
  }
  table.catch_up();
  table[1].order("start");
  table.restart(server);
  while (table.awaited() != &table[0]) table.play(1);
  first["move"] = table[0].last["default"];
  CHECK(table[0].settle(first)["type"] == "update");
}

TEST_CASE("a branch that could make no move is refused, and uses up no room") {
  const Server server{{"--max-moves", "14", "--max-rooms", "1"}};
  const Guest ann{server, "Ann"};
  const Reviewer reviewer{server, ann.token};
  const std::string code = reviewer.upload(idle_game(14));
  CHECK(contains(reviewer.post(route(code, "branch?position=14")).body, "up to 14 moves"));
  CHECK(reviewer.post(route(code, "branch?position=13&seat=5")).status == 400);
  CHECK(reviewer.post(route(code, "branch?position=13")).status == 200);
}

}  // namespace
}  // namespace hexhold::test
