// Rows of the database that no longer hold what was written.

#include <boost/algorithm/string/replace.hpp>

#include "tests/faults/bystanders.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

/// A server that is stopped, has some of its rooms damaged, and comes back.
struct Wreck : Bystanders {
  /// In `sql`, ROOM stands for the room's id.
  void damage(const std::string& code, std::string sql) {
    boost::replace_all(sql, "ROOM", "(SELECT id FROM rooms WHERE code = '" + code + "')");
    script += sql + ";";
  }

  void restart() {
    server.kill();
    tamper(server, script);
    neighbours.restart(server);
    ann.reconnect(server);
  }

  /// Ann's own game for two, in which a bot has the other seat.
  std::string open_lobby() {
    ann.ask({{"type", "create"}, {"variant", "classic"}, {"seats", 2}}, "room");
    return ann.order("add_bot", {{"level", "random"}}).at("code");
  }

  std::string play_until(int seq) {
    std::string code = open_lobby();
    ann.ask({{"type", "start"}}, "state");
    while (ann.seq < seq || !ann.last.contains("default")) {
      if (ann.last.contains("default"))
        ann.play(ann.last.at("default"));
      else
        ann.expect("update");
    }
    ann.ask({{"type", "leave"}}, "left");
    return code;
  }

  /// The error must be the server's own, and logged.
  void check_reported(const std::string& code) {
    const std::size_t logged = server.log().size();
    CHECK(ann.refusal_of({{"type", "join"}, {"room", code}}) == "storage_failed");
    CHECK(contains(server.log().substr(logged), "cannot be read"));
    CHECK(ann.refusal_of({{"type", "start"}}) == "not_in_room");
    play_on();
  }

  Guest ann{server, "Ann"};
  std::string script;
};

TEST_CASE_FIXTURE(Wreck, "a damaged game or lobby is reported, and takes no other with it") {
  const Words to_any_room{
      "UPDATE rooms SET variant = 'chess' WHERE id = ROOM",
      "UPDATE rooms SET options = '{\"' WHERE id = ROOM",
      "DELETE FROM seats WHERE room = ROOM AND seat = 1",
  };
  Words to_games{
      "DELETE FROM snapshots WHERE room = ROOM",
      "UPDATE snapshots SET state = substr(state, 1, 500) WHERE room = ROOM",
      "UPDATE snapshots SET state = json_set(state, '$.version', 99) WHERE room = ROOM",
      "UPDATE snapshots SET state = json_set(state, '$.state.board.hexes', 7) WHERE room = ROOM",
      "UPDATE snapshots SET seq = 1000 WHERE room = ROOM",
      "UPDATE games SET seed = x'00' WHERE room = ROOM",
      "DELETE FROM recent_moves WHERE room = ROOM AND seq = 1",
      "UPDATE recent_moves SET state_change = '[1' WHERE room = ROOM",
      "UPDATE recent_moves SET events = 'null,' WHERE room = ROOM",
  };
  to_games.insert(to_games.end(), to_any_room.begin(), to_any_room.end());

  std::map<std::string, std::string> damaged;
  for (const std::string& sql : to_any_room) damaged[open_lobby()] = sql;
  for (const std::string& sql : to_games) damaged[play_until(2)] = sql;
  damaged[play_until(70)] = "UPDATE chapters SET moves = zeroblob(900) WHERE room = ROOM";
  const std::string sound = play_until(2);
  for (const auto& [code, sql] : damaged) damage(code, sql);
  restart();

  for (const auto& room : damaged) {
    CAPTURE(room.second);
    check_reported(room.first);
  }
  CHECK(ann.ask({{"type", "list_rooms"}}, "room_list").at("rooms").size() == damaged.size() + 1);
  ann.join(sound);
  ann.play(ann.last.at("default"));
  CHECK(fetch(server.port(), "/healthz").status == 200);
}

TEST_CASE_FIXTURE(Wreck, "a damaged game of the past is reported, and the history still loads") {
  const Words kinds{
      "UPDATE games SET last_view = substr(last_view, 1, 500) WHERE room = ROOM",
      "UPDATE games SET last_view = NULL WHERE room = ROOM",
      "UPDATE games SET finished_at = NULL WHERE room = ROOM",
      "UPDATE games SET first_view = '{' WHERE room = ROOM",
      "UPDATE games SET board = '[' WHERE room = ROOM",
      "UPDATE rooms SET options = '{\"' WHERE id = ROOM",
      "UPDATE chapters SET moves = zeroblob(900) WHERE room = ROOM",
      "DELETE FROM chapters WHERE room = ROOM",
  };
  const Reviewer reviewer{server, ann.token};
  const std::string sound = reviewer.upload(idle_game(20));
  std::map<std::string, std::string> damaged;
  for (int moves = 21; const std::string& sql : kinds)
    damaged[reviewer.upload(idle_game(moves++))] = sql;
  for (const auto& [code, sql] : damaged) damage(code, sql);
  restart();

  CHECK(reviewer.get("history").at("games").back().at("game").at("code") == sound);
  CHECK(reviewer.page("results").status == 200);
  for (const auto& game : damaged) {
    CAPTURE(game.second);
    for (const std::string part : {"replay", "replay?as=0", "statistics", "record"}) {
      CAPTURE(part);
      // What does not depend on the damage may still be given, but nothing garbled.
      const Page page = reviewer.page(route(game.first, part));
      CHECK((page.status == 200 ? Json::accept(page.body) : page.status >= 400));
    }
    play_on();
  }
  CHECK(contains(server.log(), "damaged"));
  CHECK(reviewer.get(route(sound, "record")).at("moves") == idle_game(20).at("moves"));
}

}  // namespace
}  // namespace hexhold::test
