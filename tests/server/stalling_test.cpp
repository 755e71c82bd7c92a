// Timers, pauses, stand-ins, latecomers and the vote to abandon. No test measures time: a timer is
// either so short that it is awaited, or so long that it never ends.

#include <doctest/doctest.h>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

const Words endless_timers{"--bot-delay", "0", "--no-rate-limits", "--timer-scale", "1000"};
const Words instant_timers{"--bot-delay", "0", "--timer-scale", "0.0002"};
const Words no_grace{"--bot-delay", "0", "--no-rate-limits", "--grace", "0"};
const Json fast{{"timer", "fast"}};

int time_left(Guest& guest) {
  guest.catch_up();
  return guest.clock.at("left").at(0).at("ms");
}

void await_away(Guest& guest, int seat) {
  while (guest.room["seats"][seat]["away"] != true) guest.next();
}

TEST_CASE("the timer makes the default move, and says so") {
  const Server server{instant_timers};
  Table table{server, {"Ann", "Bo"}};
  table[0].order("change_settings", fast);
  table.start();
  Guest& ann = table[0];
  const Json fallback = ann.last["default"];

  const Json update = ann.expect("update");
  CHECK(update["timed_out"] == 0);
  CHECK(update["events"][0]["corner"] == fallback["corner"]);
  CHECK_FALSE(update.contains("can_undo"));
  while (ann.view["turn"]["number"] < 4) CHECK(ann.expect("update").contains("timed_out"));
  CHECK(ann.view["players"][0]["roads"].size() == 2);
}

TEST_CASE("no time runs while no player is there") {
  Server server{instant_timers};
  Table table{server, {"Ann", "Bo"}};
  table[0].order("change_settings", fast);
  table.start();

  server.restart();
  Guest watcher{server, "Cy"};
  watcher.join(table.code);
  const Json clock = watcher.expect("clock");
  CHECK(clock["running"] == false);
  CHECK(clock["left"][0]["ms"] > 0);
  CHECK(watcher.hears_nothing());

  table[1].reconnect(server);
  table[1].join(table.code);
  CHECK(watcher.expect("update").contains("timed_out"));
}

TEST_CASE("the timer's move waits out a full disk") {
  Server server{instant_timers};
  Table table{server, {"Ann", "Bo"}};
  table[0].order("change_settings", fast);
  table.start();
  Guest& ann = table[0];
  server.set_disk_full(true);
  // A failure is followed by a clock at zero, and then by silence until the next try.
  for (int at_zero = 0; at_zero < 2;) {
    const Json message = ann.next();
    at_zero = message["type"] == "clock" && message["left"][0]["ms"] == 0 ? at_zero + 1 : 0;
  }
  server.set_disk_full(false);
  CHECK(ann.expect("update").contains("timed_out"));
}

TEST_CASE("offers and undos buy no time, and a restart costs none") {
  Server server{endless_timers};
  Table table{server, {"Ann", "Bo"}, {}, {{"discard_limit", 20}}};
  table.start();
  table[0].order("change_settings", fast);
  Guest& mover =
      table.idle_until([](const Guest& guest) { return !guest.legal("trade_bank").empty(); });
  const Json trade = mover.legal("trade_bank").front();

  int left = time_left(mover);
  CHECK(mover.clock["running"] == true);
  CHECK(mover.clock["turn_ms"] == 45'000'000);
  for (int i = 0; i < 3; ++i) {
    mover.play({{"type", "invite_offers"}, {"give", trade["give"]}});
    mover.play(trade);
    mover.order("undo");
    const int now = time_left(mover);
    CHECK(now <= left);
    left = now;
  }
  mover.order("pause", {{"paused", true}});
  table.restart(server);
  CHECK(time_left(mover) == 45'000'000);
}

TEST_CASE("a pause stops the timer and the moves, through a restart too") {
  Server server{endless_timers};
  Table table{server, {"Ann", "Bo"}, {"normal"}};
  Guest& ann = table[0];
  Guest& bo = table[1];
  CHECK(bo.refusal_of("pause", {{"paused", true}}) == "not_started");
  ann.order("change_settings", fast);
  table.start().play(1);

  CHECK(bo.order("pause", {{"paused", true}})["paused_by"] == 1);
  CHECK(bo.clock["running"] == false);
  const int left = time_left(bo);
  bo.join(table.code);
  CHECK(time_left(bo) == left);

  table.restart(server);
  CHECK(ann.room["paused_by"] == 1);
  CHECK(ann.refusal_of(Guest::message_for(ann.last["default"])) == "paused");
  CHECK(ann.refusal_of("undo", Json::object()) == "paused");

  bo.play({{"type", "resign"}});  // The one move that a pause allows.
  ann.order("pause", {{"paused", false}});
  CHECK(ann.clock["running"] == true);
  ann.play(ann.last["default"]);
  CHECK(ann.expect("update")["events"][0]["seat"] == 2);
}

TEST_CASE("a paused bot plays on when the game is resumed") {
  Server server{{"--bot-delay", "0", "--grace", "0"}};
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest& bo = table[1];
  bo.order("pause", {{"paused", true}});
  table[0].hang_up();
  await_away(bo, 0);
  bo.order("hand_to_bot", {{"seat", 0}});
  server.restart();
  bo.reconnect(server);
  bo.join(table.code);
  CHECK(bo.seq == 0);
  bo.send({{"type", "pause"}, {"paused", false}});
  CHECK(bo.expect("update")["events"][0]["seat"] == 0);
}

TEST_CASE("nobody is replaced within the grace period") {
  const Server server{{"--grace", "3600"}};
  Table table{server, {"Ann", "Bo"}};
  table.start();
  CHECK(table[0].refusal_of("hand_to_bot", {{"seat", 1}}) == "not_away");
  table[1].hang_up();
  table[0].await_room([](const Json& room) { return room["seats"][1]["connected"] == false; });
  CHECK(table[0].refusal_of("hand_to_bot", {{"seat", 1}}) == "not_away");
}

TEST_CASE("a bot stands in for someone who is away, until they return") {
  Server server{no_grace};
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest& ann = table[0];
  Guest bo = std::move(table.guests.back());
  table.guests.pop_back();
  bo.hang_up();
  await_away(ann, 1);

  const Json seat = ann.order("hand_to_bot", {{"seat", 1}})["seats"][1];
  CHECK(seat["stand_in"] == true);
  CHECK(seat["kind"] == "person");
  CHECK(seat["name"] == "Bo");
  table.restart(server);
  table.play(2);
  CHECK(ann.view["players"][1]["settlements"].size() == 2);

  bo.reconnect(server);
  CHECK(bo.join(table.code)["seat"] == 1);
  CHECK(bo.room["seats"][1]["stand_in"] == false);
  CHECK(bo.room["seats"][1]["away"] == false);
  table.guests.push_back(std::move(bo));
  const Guest& next = table.idle_until([](const Guest& guest) { return guest.room["seat"] == 1; });
  CHECK(next.view["turn"]["number"] <= 2);
  CHECK(next.last["default"]["type"] == "roll");
}

TEST_CASE("a latecomer takes a bot's seat if the host agrees, and then sees as that seat") {
  Server server;
  const char* variant = "classic";
  SUBCASE("classic") {}
  SUBCASE("escape") { variant = "escape"; }
  Table table{server, {"Ann", "Bo"}, {"normal"}, Json::object(), variant};
  table.start().play(12);
  Guest& ann = table[0];
  Guest& cy = table.guests.emplace_back(server, "Cy");
  cy.join(table.code);
  const Json id = cy.room["watcher"];
  const auto answer = [&](bool agree) { return Json{{"watcher", id}, {"agree", agree}}; };

  CHECK(ann.refusal_of("answer_seat", answer(true)) == "not_asking");
  CHECK(ann.refusal_of("ask_seat", {{"seat", 2}}) == "seated");
  for (const int seat : {1, 5}) CHECK(cy.refusal_of("ask_seat", {{"seat", seat}}) == "seat_taken");
  CHECK(cy.order("ask_seat", {{"seat", 2}})["watchers"][0]["asks_for"] == 2);
  for (Guest* other : {&table[1], &cy})
    CHECK(other->refusal_of("answer_seat", answer(true)) == "not_host");
  CHECK_FALSE(ann.order("answer_seat", answer(false))["watchers"][0].contains("asks_for"));

  cy.order("ask_seat", {{"seat", 2}});
  CHECK(ann.order("answer_seat", answer(true))["watchers"].empty());
  const Json state = cy.expect("state");
  CHECK(state["seat"] == 2);
  CHECK(state["view"]["hands"][2].contains("resources"));
  CHECK(cy.room["seats"][2]["kind"] == "person");
  CHECK(cy.room["seats"][2]["name"] == "Cy");

  table.restart(server);
  CHECK(cy.last == state);
  Guest& next = table.idle_until([](const Guest& guest) { return guest.room["seat"] == 2; });
  CHECK(next.play(next.last["default"]).contains("ack"));
}

TEST_CASE("a game is abandoned only when every person has agreed") {
  Server server{no_grace};
  Table table{server, {"Ann", "Bo", "Cy"}, {"normal"}};
  table.start().play(2);
  Guest& ann = table[0];
  const Json yes{{"agree", true}};
  CHECK(ann.refusal_of(Guest::message_for({{"type", "abandon"}})) == "needs_vote");

  ann.order("vote_abandon", yes);
  CHECK(table[1].order("vote_abandon", {{"agree", false}})["abandon_votes"].empty());
  ann.order("vote_abandon", yes);
  table[2].order("vote_abandon", yes);
  table.restart(server);
  CHECK(ann.room["abandon_votes"] == Json{0, 2});
  CHECK(ann.room["status"] == "playing");

  SUBCASE("the last one agrees") { table[1].order("vote_abandon", yes); }
  SUBCASE("the last one resigns") { table[1].play({{"type", "resign"}}); }
  SUBCASE("the last one is replaced by a bot") {
    table[1].hang_up();
    await_away(ann, 1);
    ann.order("hand_to_bot", {{"seat", 1}});
  }
  while (ann.room["status"] != "finished") ann.next();
  CHECK(ann.last["outcome"] == Json{{"winners", Json::array()}, {"reason", "abandoned"}});
  CHECK(ann.refusal_of("vote_abandon", yes) == "game_over");
  CHECK(table.replayed_record(server)["moves"].size() == ann.seq);
}

}  // namespace
}  // namespace hexhold::test
