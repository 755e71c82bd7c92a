#include <doctest/doctest.h>

#include "storage/database/sqlite.hpp"
#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

TEST_CASE("every game in the catalog starts with its fewest seats, and resumes after a crash") {
  Server server;
  Guest ann{server};
  const Json games =
      ann.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ann"}}, "welcome")["games"];
  REQUIRE_FALSE(games.empty());
  for (const Json& game : games) {
    CAPTURE(game.at("id").dump());
    ann.send({{"type", "create"}, {"variant", game.at("id")}, {"seats", game.at("min_seats")}});
    for (int seat = 1; seat < game.at("min_seats"); ++seat)
      ann.send({{"type", "add_bot"}, {"level", "random"}});
    ann.ask({{"type", "start"}}, "state");
    for (int moves = 0; moves < 12 && !ann.last.contains("outcome");) {
      if (ann.last.contains("default")) {
        ann.play(ann.last.at("default"));
        ++moves;
      } else {
        ann.expect("update");
      }
    }

    server.kill();
    while (!ann.next().is_null()) continue;
    const int shown_seq = ann.seq;
    const Json shown_view = ann.view;
    server.restart();
    ann.reconnect(server);
    ann.join(ann.room.at("code"));
    CHECK(ann.seq >= shown_seq);
    if (ann.seq == shown_seq) CHECK(ann.view == shown_view);
    ann.reconnect(server);
  }
}

TEST_CASE("with the disk full a move is refused and unseen, and play resumes when there is room") {
  Server server;
  Table table{server, {"Ann", "Bo"}};
  table.start().play(2);
  Guest& bo = table[1];
  const Json move = Guest::message_for(bo.last.at("default"));

  server.set_disk_full(true);
  CHECK(bo.refusal_of(move) == "storage_failed");
  CHECK(bo.refusal_of({{"type", "create"}, {"variant", "classic"}}) == "storage_failed");
  CHECK(table[0].hears_nothing());
  CHECK(fetch(server.port(), "/healthz").status == 503);
  bo.reconnect(server);
  bo.join(table.code);
  CHECK(bo.seq == 2);

  server.set_disk_full(false);
  CHECK(fetch(server.port(), "/healthz").status == 200);
  CHECK(bo.settle(move).at("seq") == 3);
  server.restart();
  bo.reconnect(server);
  bo.join(table.code);
  CHECK(bo.seq == 3);
}

TEST_CASE("a bot whose move cannot be stored tries again") {
  const Server server;
  Table table{server, {"Ann"}, {"random"}};
  storage::Database database{server.data() / "hexhold.db", storage::Database::Access::write};
  database.run_script(
      "CREATE TRIGGER jam BEFORE INSERT ON recent_moves WHEN new.seat = 1"
      " BEGIN SELECT raise(ABORT, 'jammed'); END");
  Guest& ann = table.start()[0];
  ann.play(ann.last.at("default"));
  ann.play(ann.last.at("default"));
  wait_until("the bot has failed", [&] { return contains(server.process().err(), "jammed"); });
  CHECK(ann.hears_nothing());

  database.run_script("DROP TRIGGER jam");
  CHECK(ann.expect("update").at("seq") == 3);
}

}  // namespace
}  // namespace hexhold::test
