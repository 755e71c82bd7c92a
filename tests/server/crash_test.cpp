#include <doctest/doctest.h>

#include <algorithm>
#include <thread>

#include "storage/sqlite.hpp"
#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

/// A game of two people and a bot, and all that its server has promised them.
class Ordeal {
 public:
  explicit Ordeal(unsigned seed) : random_{seed} { table_.start(); }

  /// Plays a few moves, and kills the server in the middle of the next. False at the game's end.
  bool play_and_crash() {
    for (auto moves = random_() % (4 + (4 * crashes_)); moves > 0; --moves)
      if (Guest* guest = table_.awaited()) {
        const Json message = Guest::message_for(table_.eager_move(*guest));
        note_acknowledged(*guest, message, guest->settle(message));
      }
    Guest* mover = table_.awaited();
    if (mover == nullptr) return false;

    const Json in_flight = Guest::message_for(table_.eager_move(*mover));
    mover->send(in_flight);
    std::this_thread::sleep_for(std::chrono::microseconds{random_() % (2U << (random_() % 13))});
    server_.kill();
    ++crashes_;

    const bool was_acknowledged = read_last_words(*mover, in_flight);
    server_.restart();
    for (Guest& guest : table_.guests) come_back(guest);

    // As a page does, not knowing whether the move went through.
    const Json answer = mover->settle(in_flight);
    if (answer.at("type") == "update") {
      CHECK_FALSE(was_acknowledged);
      note_acknowledged(*mover, in_flight, answer);
    } else {
      CHECK(answer.at("code") == "duplicate");
      if (!was_acknowledged) ++made_unacknowledged_;
    }
    return true;
  }

  void check_record() {
    CHECK(crashes_ >= 3);
    const Page page = fetch(server_.port(), "/api/games/" + table_.code + "/record");
    REQUIRE(page.status == 200);
    Json moves = Json::parse(page.body).at("moves");
    CHECK(moves.size() == table_[0].seq);

    for (Json& move : moves) move.erase("chance");
    for (const auto& [seq, move] : acknowledged_) CHECK(moves.at(seq - 1) == move);
    const auto by_people =
        std::ranges::count_if(moves, [](const Json& move) { return move.at("seat") != 2; });
    CHECK(by_people == acknowledged_.size() + made_unacknowledged_);

    const Finished replay = run_hexhold({"replay", "-", "--trace"}, {.input = page.body});
    REQUIRE(replay.exit_code == 0);
    const Json end = Json::parse(replay.out.substr(replay.out.rfind("{\"move\"")));
    CHECK(end.at("winners") == table_[0].last.at("outcome").at("winners"));
  }

 private:
  void note_acknowledged(const Guest& mover, const Json& message, const Json& update) {
    REQUIRE(update.at("type") == "update");
    Json move = message.at("move");
    move["seat"] = mover.room.at("seat");
    CHECK(acknowledged_.emplace(update.at("seq"), move).second);
  }

  /// What was sent before the kill counts as shown, read or not.
  bool read_last_words(const Guest& mover, const Json& in_flight) {
    bool was_acknowledged = false;
    for (Guest& guest : table_.guests)
      for (Json update = guest.next(); !update.is_null(); update = guest.next())
        if (update.contains("ack")) {
          note_acknowledged(mover, in_flight, update);
          was_acknowledged = true;
        }
    return was_acknowledged;
  }

  void come_back(Guest& guest) {
    const int shown_seq = guest.seq;
    const Json shown_view = guest.view;
    guest.reconnect(server_);
    guest.join(table_.code);
    REQUIRE(guest.seq >= shown_seq);
    if (guest.seq == shown_seq) CHECK(guest.view == shown_view);
    for (const Json& entry : guest.last.at("log"))
      if (const auto told = guest.events.find(entry.at("seq")); told != guest.events.end())
        REQUIRE(entry.at("events") == told->second);
  }

  std::mt19937 random_;
  Server server_;
  Table table_{server_, {"Ann", "Bo"}, {"normal"}};
  std::map<std::size_t, Json> acknowledged_;
  std::size_t made_unacknowledged_ = 0;
  unsigned crashes_ = 0;
};

TEST_CASE("a game that is killed again and again loses no acknowledged move, and has none twice") {
  Ordeal ordeal{2024};
  while (ordeal.play_and_crash()) continue;
  ordeal.check_record();
}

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

TEST_CASE("a damaged game is reported, and takes no other with it") {
  Server server;
  Table damaged{server, {"Ann"}, {"random"}};
  Table sound{server, {"Bo"}, {"random"}};
  damaged.start().play(2);
  sound.start().play(2);
  server.kill();
  storage::Database{server.data() / "hexhold.db", storage::Database::Access::write}.run(
      "UPDATE snapshots SET state = '{\"version\":' WHERE room = (SELECT min(id) FROM rooms)");

  server.restart();
  Guest& bo = sound[0];
  bo.reconnect(server);
  CHECK(bo.refusal_of({{"type", "join"}, {"room", damaged.code}}) == "storage_failed");
  bo.join(sound.code);
  CHECK(bo.play(bo.last.at("default")).at("seq") == 7);
}

}  // namespace
}  // namespace hexhold::test
