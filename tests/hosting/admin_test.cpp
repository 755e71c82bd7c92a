#include <doctest/doctest.h>

#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

constexpr const char* token = "a-token-of-16-or-more";

struct Office {
  Page ask(const std::string& method, const std::string& path) const {
    return fetch(server.port(), path, {{"Authorization", std::string{"Bearer "} + token}}, method);
  }
  Json get(const std::string& path) const {
    return Json::parse(ask("GET", "/api/admin/" + path).body);
  }
  unsigned remove(const std::string& path) const {
    return ask("DELETE", "/api/admin/" + path).status;
  }
  unsigned close(const std::string& code) const {
    return ask("POST", "/api/admin/rooms/" + code + "/close").status;
  }
  std::string player_named(const std::string& name) const {
    return "players/" + get("players?search=" + name).at("players").at(0).at("id").dump();
  }
  Json as(const Guest& guest, const std::string& path) const {
    return Reviewer{server, guest.token}.get(path);
  }

  Server server{{"--admin-token", token, "--bot-delay", "0", "--no-rate-limits"}};
};

/// Ann wins, since Bo resigns.
Table won_game(const Server& server) {
  Table table{server, {"Ann", "Bo"}};
  table.start().play(6);
  table.catch_up();
  table[1].play({{"type", "resign"}});
  table.catch_up();
  return table;
}

TEST_CASE("with no token set there is no admin") {
  const Server server;
  for (const char* path : {"/admin", "/admin.html", "/metrics", "/api/admin/backup"})
    for (const char* proof : {"", "Bearer "})
      CHECK(fetch(server.port(), path, {{"Authorization", proof}}).status == 404);
}

TEST_CASE("guessing at the admin's token is cut short") {
  const Server server{{"--admin-token", token, "--max-wrong-passwords", "2"}};
  const auto status_with = [&](const std::string& shown) {
    return fetch(server.port(), "/metrics", {{"Authorization", "Bearer " + shown}}).status;
  };
  CHECK(status_with(token) == 200);
  CHECK(status_with("a-token-of-16-or-mor") == 401);
  CHECK(status_with("a-token-of-16-or-more!") == 401);
  CHECK(status_with(token) == 429);
  CHECK_FALSE(contains(server.log(), "a-token"));
}

TEST_CASE_FIXTURE(Office, "the admin sees what is stored and who is there") {
  const Table finished = won_game(server);
  Table running{server, {"Cy & Di"}, {"easy"}};
  running.start();
  Table lobby{server, {"Ed", "Flo"}};
  lobby[0].refusal_of({{"type", "dance"}});

  const Json summary = get("summary");
  CHECK(summary["players"] == 5);
  CHECK(summary["sockets"] == 5);
  for (const char* kind : {"lobbies", "running_games", "finished_games"}) CHECK(summary[kind] == 1);
  CHECK(summary["database_bytes"] > 10'000);

  const Json rooms = get("rooms").at("rooms");
  REQUIRE(rooms.size() == 3);
  CHECK(rooms[0]["code"] == lobby.code);
  CHECK(rooms[0]["sockets"] == 2);
  CHECK(column(rooms[1], "kind") == Words{"person", "bot"});
  CHECK(Words{rooms[0]["status"], rooms[1]["status"], rooms[2]["status"]} ==
        Words{"lobby", "playing", "finished"});
  CHECK(get("rooms?search=cy+%26+d").at("rooms") == Json::array({rooms[1]}));
  CHECK(get("rooms?search=" + finished.code).at("rooms") == Json::array({rooms[2]}));
  CHECK(get("players?search=%25").at("players").empty());

  const std::string metrics = ask("GET", "/metrics").body;
  for (const char* line :
       {"\nhexhold_sockets 5\n", "\nhexhold_moves_total 7\n",
        "\n# TYPE hexhold_moves_total counter\n", "\nhexhold_rooms{status=\"playing\"} 1\n",
        "\nhexhold_errors_total{code=\"unknown_type\"} 1\n"})
    CHECK_MESSAGE(contains(metrics, line), line);
}

TEST_CASE_FIXTURE(Office, "the pages of a list hold everyone once") {
  for (int made = 0; made < 30; ++made) Guest{server, "Ann"}.hang_up();
  const Json first = get("players");
  const Json second = get("players?before=" + first.at("next").dump());
  CHECK(first.at("players").front()["id"] == 30);
  CHECK(first.at("players").size() + second.at("players").size() == 30);
  CHECK(second.at("players").back()["id"] == 1);
  CHECK_FALSE(second.contains("next"));
  CHECK(ask("GET", "/api/admin/players?before=soon").status == 400);
}

TEST_CASE_FIXTURE(Office, "closing a room sends everyone out, and keeps its game for review") {
  Table lobby{server, {"Ann", "Bo"}};
  Table running{server, {"Cy", "Di"}};
  Table other{server, {"Ed", "Flo"}};
  running.start().play(5);
  running.catch_up();
  other.start();

  for (Table* table : {&lobby, &running}) {
    CHECK(ask("GET", "/api/admin/rooms/" + table->code + "/close").status == 405);
    CHECK(close(table->code) == 204);
    for (Guest& guest : table->guests) CHECK(guest.expect("left").at("reason") == "closed");
    CHECK((*table)[0].refusal_of({{"type", "start"}}) == "not_in_room");
  }
  CHECK(close(lobby.code) == 404);
  CHECK(lobby[0].refusal_of({{"type", "join"}, {"room", lobby.code}}) == "no_room");
  running[0].join(running.code);
  CHECK(running[0].last.at("outcome").at("reason") == "abandoned");
  CHECK(running.replayed_record(server).at("moves").size() == 6);
  CHECK(as(running[1], "history").at("games").size() == 1);
  other.play(2);
  CHECK(other[0].seq == 2);
}

TEST_CASE_FIXTURE(Office, "a deleted game leaves the history and the results") {
  Table first = won_game(server);
  Guest& ann = first[0];
  Guest& bo = first[1];
  const Json results_after_one = as(bo, "results");
  const std::string second = ann.order("rematch").at("rematch");
  for (Guest* guest : {&ann, &bo}) guest->join(second);
  ann.order("start");
  ann.play({{"type", "resign"}});
  REQUIRE(as(bo, "results") != results_after_one);

  CHECK(remove("rooms/" + second) == 204);
  CHECK(ann.expect("left").at("reason") == "closed");
  CHECK(as(bo, "results") == results_after_one);
  CHECK(as(bo, "history").at("games").size() == 1);
  CHECK(Reviewer{server}.page(route(second, "record")).status == 404);
  CHECK(remove("rooms/" + second) == 404);
  CHECK_FALSE(ann.join(first.code).contains("rematch"));

  CHECK(remove("rooms/" + first.code) == 204);
  CHECK(as(bo, "results") == Json{{"games", Json::array()}, {"friends", Json::array()}});
}

TEST_CASE_FIXTURE(Office, "a game that played on from a deleted one is still whole") {
  Table table = won_game(server);
  const Reviewer ann{server, table[0].token};
  const std::string source = table.code;
  const auto branch = [&] {
    return Json::parse(ann.post(route(source, "branch?position=4")).body).at("code");
  };
  const std::string unstarted = branch();
  table.code = branch();
  for (Guest& guest : table.guests) guest.join(table.code);
  table.start();

  CHECK(remove("rooms/" + source) == 204);
  CHECK(Guest{server, "Cy"}.refusal_of({{"type", "join"}, {"room", unstarted}}) == "no_room");
  table.restart(server);
  table.play(2);
  table.abandon();
  CHECK(table.replayed_record(server).at("moves").size() == 7);
}

TEST_CASE_FIXTURE(Office, "a game that is running or damaged can be deleted") {
  Table table{server, {"Ann"}, {"easy", "easy"}};
  table.start().play(4);
  table.awaited();
  tamper(server, "UPDATE snapshots SET state = '{'");
  CHECK(remove("rooms/" + table.code) == 204);
  CHECK(table[0].expect("left").at("reason") == "closed");
  CHECK(table[0].ask({{"type", "list_rooms"}}, "room_list").at("rooms").empty());
  CHECK(get("summary").at("running_games") == 0);
}

TEST_CASE_FIXTURE(Office, "an erased player leaves no name behind, and the others play on") {
  Table table{server, {"Quentin", "Bo"}};
  Guest& quentin = table[0];
  Guest& bo = table[1];
  table.start().abandon();
  const std::string finished = table.code;
  const std::string upload = Reviewer{server, quentin.token}.upload(idle_game(3));
  const std::string alone = quentin.order("create", {{"variant", "solitaire"}}).at("code");
  const std::string lobby = quentin.order("create", {{"variant", "classic"}}).at("code");
  bo.join(lobby);
  table.code = quentin.order("create", {{"variant", "classic"}, {"seats", 2}}).at("code");
  bo.join(table.code);
  table.start();
  quentin.order("say", {{"text", "Quentin was here"}});
  bo.order("say", {{"text", "Hello"}});
  table.catch_up();

  const std::string player = player_named("quen");
  CHECK(remove(player) == 204);
  CHECK(quentin.expect("error").at("code") == "erased");
  CHECK(quentin.next().is_null());
  CHECK(remove(player) == 404);
  CHECK(Reviewer{server, quentin.token}.page("history").status == 401);

  while (!bo.last.contains("default")) bo.expect("update");
  CHECK(column(bo.room, "kind") == Words{"bot", "person"});
  CHECK(bo.room.at("host") == 1);

  bo.transcript.clear();
  bo.join(table.code);
  bo.catch_up();
  CHECK(bo.chat.size() == 1);
  CHECK(column(bo.join(lobby), "kind").front() == "empty");
  CHECK(bo.room.at("host") == 1);
  CHECK(column(bo.join(finished), "name") == Words{"Erased player", "Bo"});
  CHECK(column(bo.join(bo.order("rematch").at("rematch")), "name") == Words{"", "Bo"});
  CHECK_FALSE(contains(bo.transcript, "Quentin"));
  CHECK(as(bo, "results").at("friends").empty());
  for (const std::string& code : {alone, upload})
    CHECK(get("rooms?search=" + code)["rooms"].empty());
  CHECK_FALSE(contains(ask("GET", "/api/admin/backup").body, "Quentin"));
}

TEST_CASE_FIXTURE(Office, "open pages drop an erased player's chat, and its numbers stay used") {
  Table table{server, {"Ann", "Bo"}};
  Guest spammer{server, "Quentin"};
  spammer.join(table.code);
  for (int line = 0; line < 3; ++line) spammer.order("say", {{"text", "Buy sheep"}});
  table.catch_up();

  CHECK(remove(player_named("Quentin")) == 204);
  table[0].await_room([](const Json& room) { return room.contains("erased_chat"); });
  CHECK(table[0].room.at("erased_chat") == Json{1, 2, 3});
  for (const char* file : {"hexhold.db", "hexhold.db-wal"})
    for (const char* trace : {"Quentin", "Buy sheep"})
      CHECK_FALSE(contains(read_file(server.data() / file), trace));

  table.restart(server);
  table[0].order("say", {{"text", "Hello"}});
  CHECK(table[0].chat.back().at("number") == 4);
}

TEST_CASE_FIXTURE(Office, "an erased player's name leaves the history of a seat that they lost") {
  server.restart_with({"--admin-token", token, "--bot-delay", "60000", "--grace", "0"});
  Table table{server, {"Ann", "Quentin"}};
  Guest& ann = table.start()[0];
  ann.order("ask_still_here", {{"seat", 1}});
  ann.order("hand_to_bot", {{"seat", 1}});
  Guest cy{server, "Cy"};
  cy.join(table.code);
  cy.order("ask_seat", {{"seat", 1}});
  REQUIRE(
      contains(ann.order("answer_seat", {{"watcher", cy.room["watcher"]}, {"agree", true}}).dump(),
               "Quentin"));

  CHECK(remove(player_named("Quentin")) == 204);
  ann.await_room([](const Json& room) { return !contains(room.dump(), "Quentin"); });
  CHECK(ann.room.at("seat_history").back().at("name") == "Erased player");

  CHECK(close(table.code) == 204);
  ann.expect("left");
  CHECK(ann.join(table.code).at("stopped_by") == "admin");
}

TEST_CASE_FIXTURE(Office, "a start that an erasure overtakes leaves no game with an empty seat") {
  Table table{server, {"Ann", "Bo"}};
  tamper(server, "UPDATE seats SET player = NULL, name = '' WHERE seat = 1");

  CHECK(table[0].refusal_of({{"type", "start"}}) == "storage_failed");
  CHECK(get("summary").at("running_games") == 0);
}

TEST_CASE_FIXTURE(Office, "a downloaded backup can be restored") {
  Table table{server, {"Ann", "Bo"}};
  table.start().play(3);
  const Page backup = ask("GET", "/api/admin/backup");
  CHECK(contains(backup.headers.at("Content-Disposition"), "attachment"));
  table.play(3);

  server.kill();
  CHECK(run_hexhold({"restore", "--data", server.data().path(), "-"}, {.input = backup.body})
            .exit_code == 0);
  table.restart(server);
  CHECK(table[0].seq == 3);
}

}  // namespace
}  // namespace hexhold::test
