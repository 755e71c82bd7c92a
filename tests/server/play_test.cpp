#include <doctest/doctest.h>

#include "storage/database/sqlite.hpp"
#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

std::string record_path(const Table& table) { return "/api/games/" + table.code + "/record"; }

std::vector<Json> events_of_type(const Guest& guest, const std::string& type) {
  std::vector<Json> found;
  for (const auto& [seq, events] : guest.events)
    for (const Json& event : events)
      if (event.at("type") == type) found.push_back(event);
  return found;
}

TEST_CASE("a move sends each connection one update, and only the mover's has the ack") {
  const Server server;
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest other_tab{server};
  other_tab.token = table[0].token;
  other_tab.reconnect(server);
  CHECK(other_tab.join(table.code)["seat"] == 0);
  CHECK_FALSE(table[1].last.contains("default"));

  const Json update = table[0].ask(
      {{"type", "move"}, {"id", "k3"}, {"move", table[0].last["legal"].back()}}, "update");
  CHECK(update["seq"] == 1);
  CHECK(update["ack"] == "k3");
  for (Guest* guest : {&table[1], &other_tab}) {
    CHECK_FALSE(guest->expect("update").contains("ack"));
    CHECK(guest->hears_nothing());
  }
  CHECK(other_tab.last["legal"] == update["legal"]);
  CHECK(other_tab.play(other_tab.last["default"])["seq"] == 2);
}

TEST_CASE("a refused move has its id and its reason, and changes nothing") {
  const Server server;
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest& ann = table[0];
  const Json legal = ann.last["default"];

  const Json error =
      ann.ask({{"type", "move"}, {"id", "a"}, {"move", {{"type", "roll"}}}}, "error");
  CHECK(error["id"] == "a");
  CHECK(error["code"] == "illegal_move");
  const Json why = ann.ask({{"type", "explain"}, {"move_type", "roll"}}, "explanation");
  CHECK(why["message"] == error["message"]);
  CHECK(why["reason"] == error["reason"]);

  CHECK(table[1].refusal_of(Guest::message_for(legal)) == "illegal_move");
  for (const Json& extra : {Json{{"seat", 0}}, Json{{"chance", {6, 6}}}}) {
    Json forged = legal;
    forged.update(extra);
    CHECK(ann.refusal_of(Guest::message_for(forged)) == "bad_message");
  }
  CHECK(table[1].hears_nothing());
  CHECK(ann.ask({{"type", "move"}, {"id", "a"}, {"move", legal}}, "update")["seq"] == 1);
}

TEST_CASE("a seated player points at a place for everyone, and it is no move") {
  const Server server;
  Table table{server, {"Ann", "Bo"}};
  const auto point = [](const char* place) { return Json{{"type", "point"}, {"place", place}}; };
  CHECK(table[1].refusal_of(point("0,0")) == "not_started");
  table.start();
  Guest watcher{server, "Cy"};
  watcher.join(table.code);

  for (const char* place : {"0,0", "0,0,N", "0,0,NE"}) {
    table[1].send(point(place));
    for (Guest* guest : {&table[0], &table[1], &watcher})
      CHECK(guest->expect("pointed") == Json{{"type", "pointed"}, {"seat", 1}, {"place", place}});
  }
  for (const char* place : {"9,9", "", "<b>"})
    CHECK(table[1].refusal_of(point(place)) == "bad_message");
  CHECK(watcher.refusal_of(point("0,0")) == "not_seated");
  CHECK(table[0].hears_nothing());
  CHECK(table[0].play(table[0].last["default"])["seq"] == 1);
}

TEST_CASE("an id is applied once for each seat, across reconnects and restarts") {
  Server server;
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest& ann = table[0];
  const auto with_same_id = [](const Guest& guest) {
    return Json{{"type", "move"}, {"id", "same"}, {"move", guest.last.at("default")}};
  };
  const Json first = with_same_id(ann);
  ann.send(first);
  ann.send(first);
  ann.expect("update");
  CHECK(ann.expect("error")["code"] == "duplicate");
  CHECK(ann.refusal_of(with_same_id(ann)) == "duplicate");

  ann.reconnect(server);
  ann.join(table.code);
  CHECK(ann.refusal_of(first) == "duplicate");

  table.restart(server);
  CHECK(ann.refusal_of(first) == "duplicate");
  table.play(1);
  CHECK(table[1].settle(with_same_id(table[1]))["seq"] == 3);
}

TEST_CASE("a whole game keeps its secrets, and then gives its record") {
  const Server server;
  Table table{server, {"Ann", "Bo"}, {"normal"}, {{"points_to_win", 7}}};
  CHECK(fetch(server.port(), record_path(table)).status == 403);
  table.start();
  Guest& watcher = table.guests.emplace_back(server, "Cy");
  watcher.join(table.code);
  CHECK(watcher.last["seat"] == nullptr);
  CHECK(watcher.refusal_of(Guest::message_for({{"type", "resign"}})) == "not_seated");
  CHECK(fetch(server.port(), record_path(table)).status == 403);

  while (table.awaited() != nullptr) {
    REQUIRE(watcher.last["legal"].empty());
    REQUIRE(watcher.view["hands"] == Json{nullptr, nullptr, nullptr});
    REQUIRE(table[0].view["hands"][0].is_object());
    REQUIRE(table[0].view["hands"][1].is_null());
    table.play(1);
  }
  for (const Json& event : events_of_type(watcher, "stole"))
    CHECK_FALSE(event.contains("resource"));
  for (const Json& event : events_of_type(table[0], "card_bought"))
    CHECK(event.contains("card") == (event["seat"] == 0));
  CHECK(watcher.last["outcome"]["winners"].size() == 1);

  for (Guest& guest : table.guests) {
    guest.await_room([](const Json& room) { return room.at("status") == "finished"; });
    const Json patched_view = guest.view;
    guest.reconnect(server);
    guest.join(table.code);
    CHECK(guest.view == patched_view);
    CHECK(guest.last.contains("outcome"));
    REQUIRE(guest.last["log"].size() == std::min(guest.seq, 200));
    CHECK(guest.last["log"].back()["seq"] == guest.seq);
    for (const Json& entry : guest.last["log"])
      CHECK(entry["events"] == guest.events[entry["seq"]]);
  }

  const Page page = fetch(server.port(), record_path(table));
  REQUIRE(page.status == 200);
  const Json record = Json::parse(page.body);
  CHECK(record["players"][1]["name"] == "Bo");
  CHECK(record["moves"].size() == watcher.seq);
  CHECK(contains(run_hexhold({"replay", "-"}, {.input = page.body}).out, ", won"));
}

TEST_CASE("an empty room leaves memory, its bots rest, and it comes back on demand") {
  const Server server{{"--bot-delay", "0", "--log-level", "debug"}};
  Table table{server, {"Ann"}, {"random", "random"}};
  table.start();
  Guest& ann = table[0];
  ann.play({{"type", "resign"}});  // From here on the bots need nobody.
  ann.hang_up();
  wait_until("the room is gone",
             [&] { return contains(server.process().err(), "Rooms in memory: 0"); });

  storage::Database database{server.data() / "hexhold.db", storage::Database::Access::read};
  storage::Query stored =
      database.query("SELECT coalesce(moves, seq) FROM snapshots LEFT JOIN standings USING (room)");
  REQUIRE(stored.next());
  ann.reconnect(server);
  ann.join(table.code);
  CHECK(ann.seq == stored.integer(0));
  if (!ann.last.contains("outcome")) CHECK(ann.expect("update")["seq"] == stored.integer(0) + 1);
}

TEST_CASE("a bot waits for its delay, and the room does not wait for the bot") {
  const Server server{{"--bot-delay", "60000"}};
  Table table{server, {"Ann"}, {"normal"}};
  table.start();
  Guest& ann = table[0];
  ann.play(ann.last["default"]);
  ann.play(ann.last["default"]);
  CHECK(ann.view["waiting"] == Json{1});
  const Json update = ann.play({{"type", "resign"}});
  CHECK(update["seq"] == 3);
  CHECK(update["outcome"]["winners"] == Json{1});
}

}  // namespace
}  // namespace hexhold::test
