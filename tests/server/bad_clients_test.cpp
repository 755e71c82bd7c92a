#include <doctest/doctest.h>

#include "server/settings.hpp"
#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

constexpr server::Maximums usual;

/// A game that must go on, whatever another client does.
struct Bystanders {
  explicit Bystanders(Words flags = {"--no-rate-limits"}) : server{std::move(flags)} {
    table.start();
  }

  void check_undisturbed() {
    for (Guest& guest : table.guests) CHECK(guest.hears_nothing());
    CHECK(table[0].play(table[0].last.at("default")).at("seq") == 1);
    CHECK(table[1].expect("update").at("seq") == 1);
  }

  Server server;
  Table table{server, {"Ann", "Bo"}};
};

struct LimitedBystanders : Bystanders {
  LimitedBystanders() : Bystanders{Words{}} {}
};

TEST_CASE_FIXTURE(Bystanders, "a bad message gets an error and leaves the connection usable") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "bad_message"},
      {"hello", "bad_message"},
      {"null", "bad_message"},
      {"[]", "bad_message"},
      {"{}", "bad_message"},
      {R"({"type":"ping")", "bad_message"},
      {R"({"type":"ping"} {})", "bad_message"},
      {R"({"type":7})", "bad_message"},
      {R"({"type":"dance"})", "unknown_type"},
      {R"({"type":"welcome","token":"x"})", "unknown_type"},
      {R"({"type":"ping","deep":)" + std::string(1500, '[') + std::string(1500, ']') + "}",
       "bad_message"},
      {std::string(5000, ' '), "too_large"},
      {std::string(1'000'000, '['), "too_large"},
      {R"({"type":"hello","protocol":1,"name":"Cy"})", "hello_again"},
      {R"({"type":"rename","name":" "})", "bad_name"},
      {R"({"type":"rename","name":"a\nb"})", "bad_name"},
      {R"({"type":"rename","name":"\ud800"})", "bad_message"},
      {R"({"type":"create","variant":"chess"})", "bad_message"},
      {R"({"type":"create","variant":"classic","seats":9})", "bad_message"},
      {R"({"type":"create","variant":"classic","seats":-1})", "bad_message"},
      {R"({"type":"create","variant":"classic","seats":2.9})", "bad_message"},
      {R"({"type":"create","variant":"classic","seats":true})", "bad_message"},
      {R"({"type":"create","variant":"classic","seats":4294967299})", "bad_message"},
      {R"({"type":"create","variant":"classic","seats":1e999})", "bad_message"},
      {R"({"type":"create","variant":"classic","options":{"cheat":1}})", "bad_message"},
      {R"({"type":"create","variant":"classic","options":[]})", "bad_message"},
      {R"({"type":"join"})", "bad_message"},
      {R"({"type":"join","room":"' OR 1=1 --"})", "no_room"},
      {R"({"type":"set_color","color":"plaid"})", "bad_message"},
      {R"({"type":"explain","move_type":"fly"})", "bad_message"},
      {R"({"type":"move","id":"a"})", "bad_message"},
      {R"({"type":"move","id":5,"move":{"type":"roll"}})", "bad_message"},
      {R"({"type":"move","id":"a","move":"roll"})", "bad_message"},
      {R"({"type":"move","id":"a","move":{"type":"fly"}})", "bad_message"},
      {R"({"type":"move","id":"a","move":{"type":"build_city","corner":"99,99,N"}})",
       "bad_message"},
      {R"({"type":"move","id":"a","move":{"type":"discard","cards":{"ore":-1}}})", "bad_message"},
  };
  for (const auto& bad : cases) {
    CAPTURE(bad.first.substr(0, 80));
    CHECK(table[0].refusal_of_text(bad.first) == bad.second);
  }
  table[0].socket->send_binary(R"({"type":"ping"})");
  CHECK(table[0].expect("error").at("code") == "bad_message");
  check_undisturbed();
}

TEST_CASE("nothing comes before a hello in this protocol's version") {
  const Server server;
  Guest guest{server};
  CHECK(guest.refusal_of({{"type", "create"}, {"variant", "classic"}}) == "hello_first");
  CHECK(guest.refusal_of({{"type", "hello"}, {"protocol", 2}, {"name", "Cy"}}) == "bad_protocol");
  CHECK(guest.refusal_of({{"type", "hello"}, {"protocol", 1}}) == "bad_name");

  guest.socket->send_fragment(R"({"type":"hello",)", false);
  guest.socket->send_fragment(R"("protocol":1,"name":"Cy"})", true);
  CHECK(guest.expect("welcome").at("name") == "Cy");
  guest.ask({{"type", "create"}, {"variant", "classic"}}, "room");
  CHECK(guest.refusal_of({{"type", "add_bot"}, {"level", "genius"}}) == "bad_message");
}

TEST_CASE_FIXTURE(LimitedBystanders, "a flood of messages is refused") {
  Guest flooder{server};
  int answered = 0;
  for (bool refused = false; !refused && answered < 100'000;) {
    for (int i = 0; i < 100; ++i) flooder.send({{"type", "ping"}});
    for (int i = 0; i < 100; ++i) {
      const Json answer = flooder.next();
      if (answer.at("type") == "pong") ++answered;
      if (answer.value("code", "") == "rate_limited") refused = true;
    }
  }
  CHECK(answered >= 6 * usual.messages_per_second);
  CHECK(answered < 100'000);
  check_undisturbed();
}

TEST_CASE_FIXTURE(LimitedBystanders, "guessing at codes is cut short, over HTTP too") {
  Guest guesser{server, "Cy"};
  const Json guess{{"type", "join"}, {"room", "CCCCCCCC"}};
  int tries = 0;
  while (tries < 200 && guesser.refusal_of(guess) == "no_room") ++tries;
  CHECK(tries >= usual.wrong_codes);
  CHECK(tries < 200);

  unsigned status = 404;
  for (tries = 0; tries < 200 && status == 404; ++tries)
    status = fetch(server.port(), "/api/games/CCCCCCCC/record").status;
  CHECK(status == 429);
  check_undisturbed();
}

TEST_CASE("rooms and connections are counted by address, unless the limits are lifted") {
  bool limited = true;
  SUBCASE("limited") {}
  SUBCASE("lifted") { limited = false; }
  const Server server{limited ? Words{} : Words{"--no-rate-limits"}};

  Guest host{server, "Ann"};
  Json answer;
  for (int rooms = 0; rooms < usual.rooms_per_address + 5; ++rooms) {
    host.send({{"type", "create"}, {"variant", "classic"}});
    answer = host.next();
    if (rooms < usual.rooms_per_address) REQUIRE(answer.at("type") == "room");
  }
  CHECK((answer["code"] == "rate_limited") == limited);

  std::list<WebSocket> sockets;
  for (int open = 1; open < usual.connections_per_address; ++open)
    REQUIRE(sockets.emplace_back(server.port()).status() == 101);
  CHECK((WebSocket{server.port()}.status() == 101) == !limited);
  sockets.pop_back();
  wait_until("there is room again", [&] { return WebSocket{server.port()}.status() == 101; });
}

}  // namespace
}  // namespace hexhold::test
