// A limit stops whoever abuses the server, and nobody else.

#include <doctest/doctest.h>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

Json join_message(const std::string& code) { return {{"type", "join"}, {"room", code}}; }

/// Whether the line was taken. The guest must have read all earlier messages.
bool says_a_line(Guest& guest) {
  guest.send({{"type", "say"}, {"text", "again"}});
  for (Json answer = guest.next();; answer = guest.next())
    if (answer.at("type") != "room") return answer.at("type") == "chat";
}

TEST_CASE("guesses from an address keep nobody there from their own game") {
  const Server server{{"--max-wrong-codes", "2"}};
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest guesser{server, "Cy"};
  // The allowance refills, so on a slow machine it may take more than three.
  for (const char last : std::string{"CFHJKLMPQRTWXY"})
    guesser.refusal_of(join_message(std::string{"CCCCCCC"} + last));
  CHECK(guesser.refusal_of(join_message(table.code)) == "rate_limited");

  table[0].reconnect(server);
  CHECK(table[0].join(table.code).at("seat") == 0);
  const std::string replay = "/api/games/" + table.code + "/replay";
  CHECK(fetch(server.port(), replay, {{"Authorization", "Bearer " + table[0].token}}).status ==
        200);
}

TEST_CASE("guesses that come all at once are not all answered") {
  const Server server{{"--max-wrong-codes", "1"}};
  const std::string letters = "CFHJKLMPQRTWXY";
  std::list<Guest> guessers;
  while (guessers.size() < letters.size()) guessers.emplace_back(server, "Cy");
  for (std::size_t next = 0; const Guest& guesser : guessers)
    guesser.send(join_message("CCCCCCC" + letters.substr(next++, 1)));
  int answered = 0;
  for (Guest& guesser : guessers)
    answered += guesser.expect("error").at("code") == "no_room" ? 1 : 0;
  CHECK(answered >= 1);
  CHECK(answered <= 2);  // A slow machine may see one refill.
}

TEST_CASE("a mistyped path, or one lost room that is asked for again and again, is no guessing") {
  const Server server{{"--max-wrong-codes", "3"}};
  Table table{server, {"Ann"}, {"easy"}};
  Guest stale{server, "Bo"};
  for (int tries = 0; tries < 6; ++tries) {
    CHECK(fetch(server.port(), "/api/health").status == 404);
    fetch(server.port(), "/api/games/CCCCCCCC/replay");
    stale.refusal_of(join_message("CCCCCCCC"));
  }
  CHECK(Guest{server, "Cy"}.join(table.code).at("code") == table.code);
}

TEST_CASE("coming back, as oneself or as someone new, brings no more chat") {
  const Server server{Words{}};
  Table table{server, {"Ann"}, {"easy"}};
  bool is_someone_new = false;
  SUBCASE("as oneself") {}
  SUBCASE("as someone new") { is_someone_new = true; }

  Guest loud{server, "Loud"};
  int lines = 0;
  for (int visits = 0; visits < 8; ++visits) {
    if (is_someone_new) loud.token = Guest{server, "Loud"}.token;
    loud.reconnect(server);
    loud.join(table.code);
    loud.catch_up();
    for (int tries = 0; tries < 10; ++tries) lines += says_a_line(loud) ? 1 : 0;
  }
  const int at_once = is_someone_new ? 30 : 10;
  CHECK(lines >= at_once);
  CHECK(lines < at_once + 15);

  table[0].catch_up();
  CHECK(says_a_line(table[0]));
}

TEST_CASE("a socket that is not welcomed is closed, and one that is stays") {
  const Server server{{"--password", "wool", "--request-timeout", "1"}};
  Json hello{{"type", "hello"}, {"protocol", 1}, {"name", "Ann"}, {"password", "wool"}};
  Guest ann{server};
  ann.ask(hello, "welcome");
  Guest silent{server};
  Guest stranger{server};
  hello["password"] = "ore";
  CHECK(stranger.refusal_of(hello) == "wrong_password");

  CHECK(silent.next().is_null());
  CHECK(stranger.next().is_null());
  CHECK(ann.hears_nothing());
}

TEST_CASE("a room can be joined even if its chat is more than a client may leave unread") {
  const Server server{
      {"--max-queued-bytes", "65536", "--max-chat-length", "1000", "--no-rate-limits"}};
  Table table{server, {"Ann", "Bo"}};
  std::string line;
  while (line.size() < 3900) line += "🎲";
  for (int lines = 0; lines < 20; ++lines) table[0].order("say", {{"text", line}});

  Guest late{server, "Cy"};
  late.join(table.code);
  late.catch_up();
  CHECK(late.chat.size() == 20);
}

}  // namespace
}  // namespace hexhold::test
