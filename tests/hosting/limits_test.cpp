// Each limit follows its setting.

#include <doctest/doctest.h>

#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

Json create() { return {{"type", "create"}, {"variant", "classic"}}; }

TEST_CASE("a message's size and depth") {
  const Server server{{"--max-message-bytes", "10000", "--max-message-depth", "5"}};
  Guest guest{server};
  guest.ask({{"type", "ping"}, {"padding", std::string(9000, 'x')}}, "pong");
  CHECK(guest.refusal_of_text(std::string(10'001, ' ')) == "too_large");
  guest.ask(Json::parse(R"({"type":"ping","deep":[[[[]]]]})"), "pong");
  CHECK(guest.refusal_of_text(R"({"type":"ping","deep":[[[[[]]]]]})") == "bad_message");
}

TEST_CASE("the length of names and chat, and the lines that are kept") {
  Server server{{"--max-name-length", "3", "--max-chat-length", "5", "--max-chat-lines", "2"}};
  Guest guest{server};
  CHECK(guest.refusal_of({{"type", "hello"}, {"protocol", 1}, {"name", "Anna"}}) == "bad_name");
  CHECK(guest.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Zoë"}}, "welcome").at("limits") ==
        Json{{"name_length", 3}, {"chat_length", 5}});

  const std::string code = guest.ask(create(), "room").at("code");
  CHECK(guest.refusal_of("say", {{"text", "eleven"}}) == "bad_text");
  for (const char* text : {"one", "two", "three"}) guest.order("say", {{"text", text}});
  SUBCASE("in memory") {}
  SUBCASE("on disk") {
    server.restart();
    guest.reconnect(server);
  }
  guest.join(code);
  guest.catch_up();
  REQUIRE(guest.chat.size() == 2);
  CHECK(guest.chat[0].at("text") == "two");
}

TEST_CASE("rooms in all, where a finished game or a room long unused takes no place") {
  Server server{{"--max-rooms", "2", "--no-rate-limits"}};
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest other{server, "Cy"};
  other.ask(create(), "room");
  CHECK(other.refusal_of(create()) == "server_full");
  table.play(2);

  table.restart(server);
  other.reconnect(server);
  CHECK(other.refusal_of(create()) == "server_full");

  SUBCASE("finished") { table.abandon(); }
  SUBCASE("unused") { tamper(server, "UPDATE rooms SET changed_at = changed_at - 90000"); }
  server.restart();
  other.reconnect(server);
  other.ask(create(), "room");
  CHECK(other.refusal_of(create()) == "server_full");
}

TEST_CASE("connections in all") {
  const Server server{{"--max-connections", "2", "--no-rate-limits"}};
  Guest ann{server, "Ann"};
  Guest bo{server, "Bo"};
  CHECK(WebSocket{server.port()}.status() != 101);
  CHECK(ann.hears_nothing());
  bo.hang_up();
  wait_until("there is room again", [&] { return WebSocket{server.port()}.status() == 101; });
}

TEST_CASE("a game stops at its last move, bots and all, and can still be given up") {
  const Server server{{"--max-moves", "4", "--bot-delay", "0"}};
  Table table{server, {"Ann"}, {"easy", "easy"}};
  Guest& ann = table.start()[0];
  ann.play(ann.last.at("default"));
  ann.play(ann.last.at("default"));
  while (ann.seq < 4) ann.expect("update");
  CHECK(ann.refusal_of(Guest::message_for({{"type", "end_turn"}})) == "game_too_long");

  Table other{server, {"Bo", "Cy"}};
  other.start().play(3);
  table.abandon();
  CHECK(table.replayed_record(server).at("moves").size() == 5);

  const Reviewer reviewer{server, ann.token};
  CHECK(reviewer.post("uploads", idle_game(4).dump()).status == 200);
  CHECK(reviewer.post("uploads", idle_game(5).dump()).status == 400);
}

TEST_CASE("a lobby that is long unused expires, and its game's rematch can be opened anew") {
  Server server{{"--lobby-days", "2"}};
  Table played{server, {"Ann", "Bo"}};
  played.start().abandon();
  const std::string old_lobby = played[0].order("rematch").at("rematch");
  const Table recent{server, {"Cy", "Di"}};
  Table running{server, {"Ed", "Flo"}};
  running.start();
  tamper(server, "UPDATE rooms SET changed_at = changed_at - 86400 * iif(code = '" + recent.code +
                     "', 1, 3)");

  server.restart();
  wait_until("it expires", [&] { return contains(server.log(), "Lobbies expired: 1"); });
  Guest& ann = played[0];
  ann.reconnect(server);
  CHECK(ann.refusal_of({{"type", "join"}, {"room", old_lobby}}) == "no_room");
  CHECK(ann.join(recent.code).at("status") == "lobby");
  CHECK(ann.join(running.code).at("status") == "playing");
  CHECK_FALSE(ann.join(played.code).contains("rematch"));
  CHECK(ann.order("rematch").at("rematch") != old_lobby);
}

}  // namespace
}  // namespace hexhold::test
