// Chat and spectators.

#include <doctest/doctest.h>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

TEST_CASE("chat reaches everyone as typed, and is stored with the game") {
  Server server;
  Table table{server, {"Ann", "Bo"}};
  Guest& ann = table[0];
  const Words texts{"<img src=x onerror=alert(1)>", "مرحبا بالجميع", "👩‍👩‍👧 🎲",
                    "'); --\"\\"};
  for (const std::string& text : texts) ann.order("say", {{"text", " " + text + "\n"}});
  table.catch_up();
  table.start();
  table[1].order("react", {{"reaction", "well_played"}});
  Guest watcher{server, "Cy"};
  watcher.order("join", {{"room", table.code}});
  watcher.order("say", {{"text", "hello"}});
  table.catch_up();

  const Json chat = ann.chat;
  REQUIRE(chat.size() == 6);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    CHECK(chat[i]["text"] == texts[i]);
    CHECK(watcher.chat[i]["text"] == texts[i]);
    CHECK(chat[i]["mine"] == true);
  }
  CHECK(chat[4]["reaction"] == "well_played");
  CHECK(chat[4]["color"] == "blue");
  CHECK(chat[4]["mine"] == false);
  CHECK(chat[5]["name"] == "Cy");
  CHECK_FALSE(chat[5].contains("color"));

  table.restart(server);
  CHECK(ann.chat == chat);
  CHECK(ann.seq == 0);
}

TEST_CASE("chat is bounded in length and number") {
  Server server;
  Table table{server, {"Ann", "Bo"}};
  Guest& ann = table[0];
  for (const std::string& bad : Words{"", " \t", "two\nlines", std::string(301, 'a')})
    CHECK(ann.refusal_of("say", {{"text", bad}}) == "bad_text");
  CHECK(ann.refusal_of("react", {{"reaction", "<b>"}}) == "bad_message");

  std::string longest;
  for (int i = 0; i < 300; ++i) longest += "🎲";
  for (int i = 0; i < 203; ++i) ann.order("say", {{"text", longest}});
  ann.join(table.code);
  CHECK(ann.expect("chat")["lines"].size() == 200);
  table.restart(server);
  CHECK(ann.chat.size() == 200);
  CHECK(ann.chat[0]["number"] == 4);
}

TEST_CASE("a flood of chat is refused") {
  const Server server{{"--bot-delay", "0"}};
  Table table{server, {"Ann", "Bo"}};
  const Json wow{{"type", "react"}, {"reaction", "wow"}};
  Json answer;
  for (int i = 0; i < 100 && answer["type"] != "error"; ++i) {
    table[0].send(wow);
    answer = table[0].next();
  }
  CHECK(answer["code"] == "rate_limited");
  CHECK(table[0].chat.size() >= 10);
}

TEST_CASE("a spectator can change nothing") {
  const Server server{{"--grace", "0"}};
  Table table{server, {"Ann", "Bo"}};
  table.start().play(1);
  Guest watcher{server, "Cy"};
  const Json room = watcher.join(table.code);
  CHECK(watcher.view["hands"] == Json::array({nullptr, nullptr}));
  CHECK_FALSE(watcher.last.contains("can_undo"));

  // Fields that a message does not have are ignored.
  const Json road = table[0].last["default"];
  const Json fields{{"seat", 1},      {"paused", true}, {"agree", true},
                    {"refuse", true}, {"move", road},   {"moves", Json::array({road})},
                    {"watcher", 1},   {"timer", "fast"}};
  for (const char* type :
       {"move", "move_batch", "undo", "pause", "hand_to_bot", "vote_abandon", "refuse_offers"})
    CHECK(watcher.refusal_of(type, fields) == "not_seated");
  for (const char* type : {"make_host", "change_settings", "answer_seat", "clear_seat"})
    CHECK(watcher.refusal_of(type, fields) == "not_host");
  CHECK(watcher.join(table.code) == room);
  CHECK(watcher.seq == 1);
}

TEST_CASE("the host shuts spectators out, those who are there too") {
  Server server;
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest watcher{server, "Cy"};
  watcher.join(table.code);

  CHECK(table[0].order("change_settings", {{"spectators", false}})["watchers"].empty());
  CHECK(watcher.expect("left")["reason"] == "no_spectators");
  table.play(1);
  CHECK(watcher.hears_nothing());
  CHECK(watcher.refusal_of("say", {{"text", "hello?"}}) == "not_in_room");

  table.restart(server);
  watcher.reconnect(server);
  CHECK(watcher.refusal_of("join", {{"room", table.code}}) == "no_spectators");
  table[0].order("change_settings", {{"spectators", true}});
  CHECK(watcher.join(table.code)["seat"] == nullptr);
}

}  // namespace
}  // namespace hexhold::test
