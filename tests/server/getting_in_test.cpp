#include <doctest/doctest.h>
#include <sodium.h>

#include <array>
#include <set>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

Words listed_codes(Guest& guest) {
  Words codes;
  const Json list = guest.ask({{"type", "list_rooms"}}, "room_list");
  for (const Json& room : list.at("rooms")) codes.push_back(room.at("code"));
  return codes;
}

std::string sha256_of_hex(const std::string& text) {
  std::array<unsigned char, 32> bytes{};
  std::array<unsigned char, 32> hash{};
  std::array<char, 65> hex{};
  REQUIRE(sodium_hex2bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, nullptr,
                         nullptr) == 0);
  crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
  return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size());
}

TEST_CASE("the host reorders and shuffles the seats, and stays host") {
  const Server server;
  Table table{server, {"Ann", "Bo", "Cy"}};
  Guest& ann = table[0];
  ann.order("order_seats", {{"order", {2, 0, 1}}});
  CHECK(column(ann.room, "name") == Words{"Cy", "Ann", "Bo"});
  CHECK(column(ann.room, "color") == Words{"orange", "red", "blue"});
  CHECK(ann.room["seat"] == 1);
  CHECK(ann.room["host"] == 1);
  for (const Json& bad : {Json{0, 1}, Json{0, 1, 1}, Json{0, 1, 3}, Json{0, 1, 2, 2}})
    CHECK(ann.refusal_of("order_seats", {{"order", bad}}) == "bad_message");

  std::set<Words> orders;
  for (int i = 0; i < 1000 && orders.size() < 6; ++i)
    orders.insert(column(ann.order("shuffle_seats"), "name"));
  CHECK(orders.size() == 6);
  CHECK(ann.room["host"] == ann.room["seat"]);
}

TEST_CASE("someone who was removed sits again only if the host agrees") {
  Server server;
  Table table{server, {"Ann", "Bo"}};
  Guest& ann = table[0];
  Guest& bo = table[1];
  ann.order("clear_seat", {{"seat", 1}});
  table.restart(server);
  CHECK(bo.room["seat"] == nullptr);
  CHECK(bo.room["removed"] == true);
  CHECK(ann.room["seats"][1]["kind"] == "empty");

  bo.order("ask_seat", {{"seat", 1}});
  ann.order("answer_seat", {{"watcher", bo.room["watcher"]}, {"agree", true}});
  bo.catch_up();
  CHECK(bo.room["seat"] == 1);
  CHECK(bo.room["removed"] == false);
}

TEST_CASE("every game is played on the island that was previewed, from the seed that was hashed") {
  Server server;
  for (const char* variant :
       {"classic", "zombies", "solitaire", "escape", "new_catan", "thermonuclear"}) {
    INFO(std::string{variant});
    const bool alone = std::string{variant} == "solitaire";
    Table table{server, {"Ann"}, alone ? Words{} : Words{"random", "random"}, nothing, variant};
    Guest& ann = table[0];
    const Json first = ann.room;
    const Json dealt = ann.order("redeal");
    CHECK(dealt["preview"]["board"] != first["preview"]["board"]);
    CHECK(dealt["seed_hash"] != first["seed_hash"]);

    table.restart(server);
    CHECK(ann.room == dealt);
    table.start();
    CHECK(ann.view["board"] == dealt["preview"]["board"]);
    CHECK(ann.last["seed_hash"] == dealt["seed_hash"]);
    CHECK_FALSE(ann.room.contains("preview"));

    table.play(4);
    const std::string told_in_play = ann.transcript;
    table.abandon();
    const std::string seed = ann.room.at("seed");
    CHECK(dealt["seed_hash"] == sha256_of_hex(seed));
    CHECK_FALSE(contains(told_in_play, seed));
    CHECK(ann.last["outcome"] == Json{{"winners", Json::array()}, {"reason", "abandoned"}});
    CHECK(table.replayed_record(server)["moves"].back()["type"] == "abandon");
  }
}

TEST_CASE("the preview follows the game that is chosen") {
  const Server server;
  Table table{server, {"Ann"}, {"random"}};
  CHECK(table[0].room["preview"]["board"]["hexes"].size() == 19);
  table[0].order("configure", {{"variant", "classic"}, {"seats", 5}, {"options", nothing}});
  CHECK(table[0].room["preview"]["board"]["hexes"].size() == 30);
}

TEST_CASE("the host hands over to a person, and one who leaves a game is followed at once") {
  const Server server{{"--bot-delay", "0", "--grace", "3600"}};
  Table table{server, {"Ann", "Bo"}, {"random"}};
  CHECK(table[1].refusal_of("make_host", {{"seat", 1}}) == "not_host");
  CHECK(table[0].refusal_of("make_host", {{"seat", 2}}) == "not_a_person");
  table.start();
  CHECK(table[0].order("make_host", {{"seat", 1}})["host"] == 1);

  table[1].hang_up();
  table[0].await_room([](const Json& room) { return room["seats"][1]["connected"] == false; });
  table[0].catch_up();
  CHECK(table[0].room["host"] == 1);

  table[1].reconnect(server);
  table[1].join(table.code);
  table[1].order("leave");
  table[0].catch_up();
  CHECK(table[0].room["host"] == 0);
  CHECK(table[0].room["seats"][1]["kind"] == "person");
}

TEST_CASE("when the host stays away, someone who is there takes over") {
  Server server{{"--grace", "0.05"}};
  Table table{server, {"Ann", "Bo", "Cy"}};
  SUBCASE("in the lobby") {}
  SUBCASE("in the game") { table.start(); }

  server.restart();
  Guest& cy = table[2];
  cy.reconnect(server);
  cy.join(table.code);
  cy.await_room([](const Json& room) { return room.at("host") == 2; });
  table[0].reconnect(server);
  CHECK(table[0].join(table.code)["host"] == 2);
}

TEST_CASE("my rooms are listed, those that wait for me first, until they are over for me") {
  Server server{{"--bot-delay", "0", "--log-level", "debug"}};
  Table mine{server, {"Ann", "Bo", "Cy"}};
  mine.start();
  Guest& ann = mine[0];
  Guest& bo = mine[1];
  const std::string lobby = ann.order("create", {{"variant", "zombies"}})["code"];
  bo.join(lobby);

  server.restart();
  for (Guest& guest : mine.guests) guest.reconnect(server);
  CHECK(listed_codes(ann) == Words{mine.code, lobby});
  CHECK(listed_codes(bo) == Words{lobby, mine.code});
  const Json game = ann.ask({{"type", "list_rooms"}}, "room_list")["rooms"][0];
  CHECK(game["my_turn"] == true);
  CHECK(game["status"] == "playing");
  CHECK(column(game, "name") == Words{"Ann", "Bo", "Cy"});
  CHECK_FALSE(contains(server.process().err(), "is in memory"));

  for (Guest& guest : mine.guests) guest.join(mine.code);
  mine.play(2);
  CHECK(bo.ask({{"type", "list_rooms"}}, "room_list")["rooms"][0]["my_turn"] == true);
  ann.play({{"type", "resign"}});
  CHECK(listed_codes(ann) == Words{lobby});
  bo.play({{"type", "resign"}});
  mine.catch_up();
  CHECK(listed_codes(mine[2]).empty());
}

TEST_CASE("a device key brings one more device in, and the first keeps working") {
  Server server;
  Table table{server, {"Ann", "Bo"}};
  Guest& ann = table[0];
  const std::string key = ann.ask({{"type", "make_device_key"}}, "device_key")["key"];
  for (const auto& file : std::filesystem::directory_iterator{server.data().path()})
    CHECK_FALSE(contains(read_file(file), key));
  table.restart(server);

  const Json hello{{"type", "hello"}, {"protocol", 1}, {"key", key}};
  Guest phone{server};
  CHECK(phone.ask(hello, "welcome")["name"] == "Ann");
  CHECK(phone.token != ann.token);
  CHECK(Guest{server}.refusal_of(hello) == "bad_key");
  for (Guest* device : {&phone, &ann}) {
    device->reconnect(server);
    CHECK(device->join(table.code)["seat"] == 0);
  }
}

TEST_CASE("a player keeps their seat until their last tab leaves") {
  const Server server;
  Table table{server, {"Ann", "Bo"}};
  Guest tab{server};
  tab.token = table[0].token;
  tab.reconnect(server);
  tab.join(table.code);
  tab.order("leave");
  table.catch_up();
  CHECK(table[0].room["seat"] == 0);
  CHECK(table[0].room["host"] == 0);
  CHECK(table[1].room["seats"][0]["connected"] == true);
}

TEST_CASE("a rematch is made once, with the same table, options and settings") {
  Server server;
  Table table{server, {"Ann", "Bo"}, {"normal"}, {{"points_to_win", 6}}};
  const Json lobby = table[0].order("change_settings", {{"timer", "slow"}, {"undo", false}});
  table.start();
  CHECK(table[1].refusal_of("rematch", nothing) == "not_over");
  table.abandon();
  Guest watcher{server, "Cy"};
  watcher.join(table.code);
  CHECK(watcher.refusal_of("rematch", nothing) == "not_seated");

  const std::string code = table[1].order("rematch").at("rematch");
  watcher.catch_up();
  CHECK(watcher.room["rematch"] == code);
  table.restart(server);
  CHECK(table[0].order("rematch")["rematch"] == code);

  for (Guest& guest : table.guests) guest.join(code);
  const Json next = table[1].room;
  for (const char* field : {"variant", "options", "settings", "seats", "status"})
    CHECK(next[field] == lobby[field]);
  CHECK(next["host"] == 1);
  CHECK(next["seed_hash"] != lobby["seed_hash"]);
  CHECK(table[1].ask({{"type", "start"}}, "state")["seq"] == 0);
}

}  // namespace
}  // namespace hexhold::test
