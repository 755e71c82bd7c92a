#include <doctest/doctest.h>

#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

constexpr const char* admin_token = "a-token-of-16-or-more";

/// Bob places his settlements and roads, and leaves. Cy is given his seat.
struct Takeover {
  Takeover() {
    table.start().play(6);
    table[1].hang_up();
    table[0].await_room([](const Json& room) { return room["seats"][1]["away"] == true; });
    table[0].order("hand_to_bot", {{"seat", 1}});
    Guest& cy = table.guests.emplace_back(server, "Cy");
    cy.join(table.code);
    cy.order("ask_seat", {{"seat", 1}});
    table[0].order("answer_seat", {{"watcher", cy.room["watcher"]}, {"agree", true}});
    table.guests.erase(std::next(table.guests.begin()));
    table.catch_up();
  }

  Server server{{"--no-rate-limits", "--grace", "0", "--admin-token", admin_token}};
  Table table{server, {"Ann", "Bob"}};
  std::string bob_token = table[1].token;
  Reviewer as_bob{server, bob_token};
};

TEST_CASE_FIXTURE(Takeover,
                  "a game is listed for whoever lost their seat, and is not their result") {
  table[0].play({{"type", "resign"}});
  const Json heading = as_bob.get("history")["games"].at(0)["game"];
  CHECK(heading["players"][1]["name"] == "Cy");
  CHECK(heading["seat_history"].back() ==
        R"({"moves": 6, "seat": 1, "kind": "taken_over", "name": "Bob", "successor": "Cy"})"_json);
  CHECK(as_bob.get("results")["games"].empty());
  CHECK(as_bob.get("results")["friends"].at(0)["played"] == 0);
  CHECK(Reviewer{server, table[1].token}.get("results")["games"] ==
        R"([{"variant": "classic", "played": 1, "won": 1}])"_json);
}

TEST_CASE_FIXTURE(Takeover,
                  "one plays on in the seat that one held then, and the CSV names who did") {
  table.play(6);
  table.abandon();
  CHECK(as_bob.get(route(table.code, "heading"))["stopped_by"] == "vote");

  Guest returning{server};
  returning.token = bob_token;
  returning.reconnect(server);
  CHECK(returning.join(branch(as_bob, table.code, "position=1"))["seat"] == 1);

  const std::string code = branch(Reviewer{server, table[0].token}, table.code, "position=9");
  table.code = code;
  table[1].hang_up();
  table.guests.back() = Guest{server, "Dee"};
  table[0].reconnect(server);
  for (Guest& guest : table.guests) guest.join(code);
  table.catch_up();
  table[0].order("start");
  table.catch_up();
  table.play(6);
  table.abandon();
  const std::string csv = as_bob.page(route(code, "statistics.csv")).body;
  CHECK(contains(csv, "\n0,1,\"Cy\","));
  CHECK(contains(csv.substr(csv.rfind('\n', csv.size() - 2)), ",1,\"Dee\","));
}

TEST_CASE_FIXTURE(Takeover, "the review says that the admin closed a game") {
  const Headers admin{{"Authorization", std::string{"Bearer "} + admin_token}};
  fetch(server.port(), "/api/admin/rooms/" + table.code + "/close", admin, "POST");
  CHECK(as_bob.get(route(table.code, "replay"))["game"]["stopped_by"] == "admin");
}

TEST_CASE("the replay marks the moves that the timer made") {
  const Server server{{"--no-rate-limits", "--timer-scale", "0.01"}};
  Table table{server, {"Ann", "Bob"}};
  table.start().play(1);
  table[0].order("change_settings", {{"timer", "fast"}});
  while (table[0].seq < 2) table[0].expect("update");

  const Json moves = Reviewer{server}.get(route(table.code, "replay"))["moves"];
  CHECK_FALSE(moves[0].contains("timed_out"));
  CHECK(moves[1]["timed_out"] == true);
}

}  // namespace
}  // namespace hexhold::test
