#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

Json hello(const Json& fields) {
  Json message{{"type", "hello"}, {"protocol", 1}};
  message.update(fields);
  return message;
}

std::string create(Guest& host, int seats) {
  return host.ask({{"type", "create"}, {"variant", "classic"}, {"seats", seats}}, "room")["code"];
}

TEST_CASE("hello gives a secret token that brings the same player back") {
  Server server;
  Guest ann{server};
  const Json welcome = ann.ask(hello({{"name", "  Ann "}}), "welcome");
  CHECK(welcome["name"] == "Ann");
  CHECK(ann.token.size() >= 40);
  CHECK(welcome["games"][0]["id"] == "classic");
  CHECK(welcome["levels"][0] == "random");

  for (const auto& file : std::filesystem::directory_iterator{server.data().path()})
    CHECK_FALSE(contains(read_file(file), ann.token));
  CHECK_FALSE(contains(server.process().err(), ann.token));

  server.restart();
  const Json again = Guest{server}.ask(hello({{"token", ann.token}}), "welcome");
  CHECK(again["name"] == "Ann");
  CHECK(again["token"] == ann.token);
}

TEST_CASE("an unknown token makes a new player, if there is a name") {
  const Server server;
  Guest guest{server};
  CHECK(guest.refusal_of(hello({{"token", "made-up"}})) == "bad_name");
  CHECK(guest.ask(hello({{"token", "made-up"}, {"name", "Bo"}}), "welcome")["token"] != "made-up");
}

TEST_CASE("a script need not wait for answers") {
  const Server server;
  Guest script{server};
  script.send(hello({{"name", "Ann"}}));
  script.send(
      {{"type", "create"}, {"variant", "classic"}, {"seats", 6}, {"options", Json::object()}});
  for (int bot = 0; bot < 5; ++bot) script.send({{"type", "add_bot"}, {"level", "random"}});
  script.send({{"type", "start"}});

  script.expect("welcome");
  const Json state = script.expect("state");
  CHECK(state["seq"] == 0);
  CHECK(state["seat"] == 0);
  CHECK(script.room["status"] == "playing");
  for (const char* field : {"name", "color"}) {
    const Words values = column(script.room, field);
    CHECK(std::set(values.begin(), values.end()).size() == 6);
  }
}

TEST_CASE("join gives one's own seat, else a free one, else a place to watch") {
  const Server server;
  Guest ann{server, "Ann"};
  Guest bo{server, "Bo"};
  Guest cy{server, "Cy"};
  const std::string code = create(ann, 2);
  CHECK(ann.room["seat"] == 0);
  CHECK(ann.room["host"] == 0);

  std::string spoken = code;
  for (char& letter : spoken) letter = static_cast<char>(std::tolower(letter));
  CHECK(bo.join(spoken.insert(4, " - "))["seat"] == 1);
  CHECK(column(ann.expect("room"), "name") == Words{"Ann", "Bo"});
  CHECK(cy.join("http://example.test:8080/#/room/" + code)["seat"] == nullptr);

  bo.hang_up();
  CHECK(ann.expect("room")["watchers"][0]["name"] == "Cy");
  CHECK(ann.expect("room")["seats"][1]["connected"] == false);
  bo.reconnect(server);
  CHECK(bo.join(code)["seat"] == 1);
  CHECK(ann.expect("room")["seats"][1]["connected"] == true);

  CHECK(bo.refusal_of({{"type", "join"}, {"room", "CCCCCCCC"}}) == "no_room");
  CHECK(bo.refusal_of({{"type", "start"}}) == "not_host");  // So Bo is still in the room.
  CHECK_FALSE(contains(bo.transcript + cy.transcript, ann.token));
}

TEST_CASE("only the host runs the lobby, and only until the start") {
  const Server server;
  Table table{server, {"Ann", "Bo"}};
  const std::vector<Json> orders{
      {{"type", "add_bot"}, {"level", "normal"}},
      {{"type", "clear_seat"}, {"seat", 1}},
      {{"type", "configure"}, {"variant", "classic"}, {"seats", 3}, {"options", Json::object()}},
      {{"type", "order_seats"}, {"order", {1, 0}}},
      {{"type", "shuffle_seats"}},
      {{"type", "redeal"}},
      {{"type", "change_settings"}, {"undo", false}},
      {{"type", "start"}},
  };
  for (const Json& order : orders) CHECK(table[1].refusal_of(order) == "not_host");
  CHECK(table[0].refusal_of(orders[0]) == "room_full");
  table.start();
  for (const Json& order : orders) CHECK(table[0].refusal_of(order) == "already_started");
}

TEST_CASE("start needs every seat filled") {
  const Server server;
  Guest ann{server, "Ann"};
  create(ann, 2);
  CHECK(ann.refusal_of({{"type", "start"}}) == "seats_free");
  CHECK(ann.refusal_of(Guest::message_for({{"type", "roll"}})) == "not_started");
}

TEST_CASE("fewer seats cost free ones first, then bots, and never a person") {
  const Server server;
  Table table{server, {"Ann", "Bo", "Cy"}, {"random", "normal"}};
  Guest& ann = table[0];
  const auto configure = [](int seats) {
    return Json{{"type", "configure"},
                {"variant", "classic"},
                {"seats", seats},
                {"options", {{"points_to_win", 8}}}};
  };
  ann.ask({{"type", "clear_seat"}, {"seat", 3}}, "room");
  CHECK(column(ann.ask(configure(4), "room"), "kind") ==
        Words{"person", "person", "person", "bot"});
  CHECK(ann.room["options"]["points_to_win"] == 8);
  CHECK(column(ann.ask(configure(3), "room"), "name") == Words{"Ann", "Bo", "Cy"});
  CHECK(ann.refusal_of(configure(2)) == "seats_taken");

  ann.ask({{"type", "clear_seat"}, {"seat", 1}}, "room");
  table[1].await_room([](const Json& room) { return room.at("seat").is_null(); });
  CHECK(column(ann.ask(configure(2), "room"), "name") == Words{"Ann", "Cy"});
  CHECK(ann.refusal_of({{"type", "clear_seat"}, {"seat", 2}}) == "bad_message");
}

TEST_CASE("a colour is taken from a bot, and not from a person") {
  const Server server;
  Table table{server, {"Ann", "Bo"}, {"random"}};
  const auto pick = [](const char* color) { return Json{{"type", "set_color"}, {"color", color}}; };
  CHECK(table[0].refusal_of(pick("blue")) == "color_taken");
  CHECK(column(table[0].ask(pick("orange"), "room"), "color") == Words{"orange", "blue", "red"});
  CHECK(column(table[0].ask(pick("purple"), "room"), "color") == Words{"purple", "blue", "red"});
}

TEST_CASE("leaving a lobby frees the seat and hands the room on") {
  const Server server;
  Table table{server, {"Ann", "Bo"}};
  table[0].ask({{"type", "leave"}}, "left");
  CHECK(column(table[1].expect("room"), "kind") == Words{"empty", "person"});
  CHECK(table[1].room["host"] == 1);
  CHECK(table[0].refusal_of({{"type", "start"}}) == "not_in_room");

  table[1].ask({{"type", "leave"}}, "left");
  CHECK(table[1].join(table.code)["host"] == 0);
}

TEST_CASE("a lobby survives a crash as it was last shown") {
  Server server;
  Table table{server, {"Ann"}, {"normal"}, {{"points_to_win", 7}}};
  table[0].ask({{"type", "set_color"}, {"color", "green"}}, "room");
  const std::string name = "<img src=x> 'عمر' 🎲";
  const Json shown = table[0].ask({{"type", "rename"}, {"name", name}}, "room");
  CHECK(shown["seats"][0]["name"] == name);

  server.restart();
  table[0].reconnect(server);
  CHECK(table[0].join(table.code) == shown);
}

}  // namespace
}  // namespace hexhold::test
