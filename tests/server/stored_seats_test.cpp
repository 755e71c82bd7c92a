// What is stored about seats, and about games that nobody plays any more.

#include <doctest/doctest.h>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

const Json resign{{"type", "resign"}};

Json fetch_as(const Server& server, const Guest& guest, const std::string& path) {
  return Json::parse(fetch(server.port(), path, {{"Authorization", "Bearer " + guest.token}}).body);
}

TEST_CASE("a game that its last person has resigned from ends, and counts as their loss") {
  Server server{{"--bot-delay", "60000", "--no-rate-limits"}};
  Table table{server, {"Ann"}, {"normal", "normal"}};
  Guest& ann = table.start()[0];
  ann.play(resign);

  SUBCASE("when they leave") { ann.ask({{"type", "leave"}}, "left"); }
  SUBCASE("when they close the page") { ann.hang_up(); }
  SUBCASE("after a crash") { server.restart(); }
  wait_until("the game is in her history",
             [&] { return !fetch_as(server, ann, "/api/history").at("games").empty(); });

  const Json results = fetch_as(server, ann, "/api/results").at("games").at(0);
  CHECK(results.at("played") == 1);
  CHECK(results.at("won") == 0);
  ann.reconnect(server);
  CHECK(ann.join(table.code).at("stopped_by") == "desertion");
}

TEST_CASE("the seat history and the time-outs outlast a restart") {
  Server server{{"--bot-delay", "60000", "--no-rate-limits", "--timer-scale", "0.0002"}};
  Table table{server, {"Ann"}, {"normal"}};
  table[0].order("change_settings", {{"timer", "fast"}});
  Guest& ann = table.start()[0];
  while (ann.seq < 2) ann.next();
  ann.order("change_settings", {{"timer", "off"}});
  const std::string bot = ann.room["seats"][1]["name"];

  Guest& bo = table.guests.emplace_back(server, "Bo");
  bo.join(table.code);
  bo.order("ask_seat", {{"seat", 1}});
  ann.order("answer_seat", {{"watcher", bo.room["watcher"]}, {"agree", true}});
  bo.expect("state");
  bo.play(bo.last.at("default"));

  table.restart(server);
  CHECK(bo.room.at("seat_history") == Json::array({{{"moves", 2},
                                                    {"seat", 1},
                                                    {"kind", "taken_over"},
                                                    {"name", bot},
                                                    {"level", "normal"},
                                                    {"successor", "Bo"}}}));
  const Json& log = bo.last.at("log");
  CHECK(log.at(0).at("timed_out") == 0);
  CHECK(log.at(1).at("timed_out") == 0);
  CHECK_FALSE(log.at(2).contains("timed_out"));
}

TEST_CASE("the whole log can be read back, as its reader was told it") {
  const Server server;
  Table table{server, {"Ann", "Bo"}, {}, {{"points_to_win", 15}}};
  table.start();
  Guest& ann = table[0];
  table.idle_until([](const Guest& guest) { return guest.seq >= 230; });
  table.catch_up();
  ann.join(table.code);

  Json log = ann.last.at("log");
  const int before = ann.seq - static_cast<int>(log.size()) + 1;
  REQUIRE(before > 1);
  const Json earlier = ann.ask({{"type", "read_log"}, {"before", before}}, "log").at("entries");
  log.insert(log.begin(), earlier.begin(), earlier.end());
  REQUIRE(log.size() == ann.seq);
  for (const Json& entry : log) CHECK(entry.at("events") == ann.events.at(entry.at("seq")));
  CHECK(ann.ask({{"type", "read_log"}, {"before", -5}}, "log").at("entries").empty());
}

TEST_CASE("whoever stays on the end screen hears that the rematch has started") {
  const Server server;
  Table table{server, {"Ann", "Bo"}};
  table.start().abandon();
  CHECK(table[1].order("list_rooms").at("stopped_by") == "vote");

  table[0].join(table[0].order("rematch").at("rematch"));
  CHECK_FALSE(table[1].order("list_rooms").contains("rematch_started"));
  table[0].order("start");
  table[1].await_room([](const Json& room) { return room.contains("rematch_started"); });
  CHECK(table[1].room.at("code") == table.code);
}

TEST_CASE("a person who comes back is not held to their stand-in's offer") {
  const Server server{{"--bot-delay", "60000", "--no-rate-limits", "--grace", "0"}};
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest& maker =
      table.idle_until([](const Guest& guest) { return !guest.legal("offer_trade").empty(); });
  Guest& other = table[maker.room["seat"] == 0 ? 1 : 0];
  const Json& hand = maker.view["hands"][maker.room["seat"].get<int>()]["resources"];
  std::string held;
  for (const auto& [resource, count] : hand.items())
    if (count > 0) held = resource;
  maker.play({{"type", "offer_trade"},
              {"give", {{held, 1}}},
              {"get", {{held == "ore" ? "wool" : "ore", 1}}}});
  other.order("ask_still_here", {{"seat", maker.room["seat"]}});
  REQUIRE(other.order(
              "hand_to_bot",
              {{"seat", maker.room["seat"]}})["seats"][maker.room["seat"].get<int>()]["stand_in"] ==
          true);
  REQUIRE(other.view.at("offers").size() == 1);

  maker.order("still_here");
  other.expect("update");
  CHECK(other.view.at("offers").empty());
}

}  // namespace
}  // namespace hexhold::test
