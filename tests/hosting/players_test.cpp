// When a player is stored, and under which name.

#include <doctest/doctest.h>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

const std::string token_of_admin = "a-token-of-16-or-more";

Json found_by_admin(const Server& server, const std::string& what, const std::string& search = "") {
  const Page page = fetch(server.port(), "/api/admin/" + what + "?search=" + search,
                          {{"Authorization", "Bearer " + token_of_admin}});
  return Json::parse(page.body).at(what);
}

TEST_CASE("a provisional player is stored only once they do something") {
  const Server server{{"--admin-token", token_of_admin}};
  Guest guest{server};
  const Json hello{{"type", "hello"}, {"protocol", 1}, {"name", "Guest"}, {"provisional", true}};
  const Json welcome = guest.ask(hello, "welcome");
  CHECK(welcome.at("token") == "");
  CHECK_FALSE(welcome.contains("player"));
  CHECK(guest.refusal_of(hello) == "hello_again");
  CHECK(guest.ask({{"type", "list_rooms"}}, "room_list").at("rooms").empty());
  CHECK(guest.refusal_of({{"type", "start"}}) == "not_in_room");
  CHECK(guest.refusal_of({{"type", "rename"}, {"name", " "}}) == "bad_name");
  CHECK(found_by_admin(server, "players").empty());

  Json registered;
  std::string name = "Guest";
  SUBCASE("by taking a name") {
    name = "Ann";
    registered = guest.ask({{"type", "rename"}, {"name", name}}, "registered");
  }
  SUBCASE("by opening a room") {
    registered = guest.ask({{"type", "create"}, {"variant", "classic"}}, "registered");
    CHECK(guest.expect("room").at("host") == 0);
  }
  const Json back = Guest{server}.ask(
      {{"type", "hello"}, {"protocol", 1}, {"token", registered.at("token")}}, "welcome");
  CHECK(back.at("name") == name);
  CHECK(back.at("player") == registered.at("player"));
  CHECK(found_by_admin(server, "players").size() == 1);
}

TEST_CASE("a name that would be refused today keeps working for whoever has it") {
  Server server;
  const std::string token = Guest{server, "Annabelle"}.token;
  server.restart_with({"--max-name-length", "4"});
  Guest ann{server};
  const Json hello{{"type", "hello"}, {"protocol", 1}, {"token", token}, {"name", "Annabelle"}};
  CHECK(ann.ask(hello, "welcome").at("name") == "Annabelle");
  ann.send({{"type", "rename"}, {"name", "Annabelle"}});
  CHECK(ann.hears_nothing());
  CHECK(ann.refusal_of({{"type", "rename"}, {"name", "Annabella"}}) == "bad_name");
}

TEST_CASE("a new name reaches the player's other connections, and the rooms that they are in") {
  const Server server;
  Table table{server, {"Ann", "Bo"}};
  Guest tab{server};
  Json hello{{"type", "hello"}, {"protocol", 1}, {"token", table[0].token}};
  SUBCASE("from a hello") {
    hello["name"] = "Annie";
    tab.ask(hello, "welcome");
  }
  SUBCASE("from a rename") {
    tab.ask(hello, "welcome");
    tab.send({{"type", "rename"}, {"name", "Annie"}});
  }
  table[1].await_room([](const Json& room) { return column(room, "name")[0] == "Annie"; });
  table[0].catch_up();
  CHECK(column(table[0].join(table.code), "name") == Words{"Annie", "Bo"});
}

TEST_CASE("the admin finds a name in any script, whatever its case and accents") {
  const Server server{{"--admin-token", token_of_admin}};
  const Table table{server, {"Ölçer", "Жанна"}};
  for (const char* search : {"%C3%B6L%C3%87", "olcer", "%D0%B6%D0%B0"}) {
    CAPTURE(search);
    CHECK(found_by_admin(server, "players", search).size() == 1);
    CHECK(found_by_admin(server, "rooms", search).size() == 1);
  }
  CHECK(found_by_admin(server, "players", "%FF").empty());
  CHECK(found_by_admin(server, "rooms", "olga").empty());
}

}  // namespace
}  // namespace hexhold::test
