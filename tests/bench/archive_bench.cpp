// What stored games cost the server: see docs/performance.md.

#include <doctest/doctest.h>

#include <array>
#include <thread>

#include "storage/tables/games/history.hpp"
#include "storage/tables/games/schedules.hpp"
#include "tests/bench/crowd.hpp"
#include "tests/bench/report.hpp"
#include "tests/review/support.hpp"

namespace hexhold::bench {
namespace {

using storage::Database;
using test::Server;

/// The size of the database once its log is written back, free pages included.
double stored_kb(const Server& server) {
  Database database{server.data() / "hexhold.db", Database::Access::read};
  storage::Query size =
      database.query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
  REQUIRE(size.next());
  return static_cast<double>(size.integer(0)) / 1024;
}

void report_disk(std::string_view players, double kb, double moves) {
  report(fmt::format("disk for a finished game: {}", players),
         fmt::format("{:.0f} KB for {:.0f} moves", kb, moves), "at most 150 KB", kb <= 150);
}

TEST_CASE("disk for random games") {
  constexpr int tables = 25;
  constexpr int games = 100;
  const Server server;
  const double empty_kb = stored_kb(server);
  const Stretch played = Crowd{server, tables}.play_games(games / tables);
  report_disk("four random players", (stored_kb(server) - empty_kb) / games,
              played.moves() / games);
}

TEST_CASE("disk for bots' games") {
  constexpr int games = 10;
  const Server server;
  const double empty_kb = stored_kb(server);
  double moves = 0;
  for (int game = 0; game < games; ++game) {
    test::Table table{server, {"Ann"}, {"normal", "normal", "normal"}};
    table.start().play_to_end();
    moves += table[0].seq;
  }
  report_disk("3 normal bots and a builder", (stored_kb(server) - empty_kb) / games, moves / games);
}

template <class Work>
Milliseconds time_of(const Work& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::steady_clock::now() - began;
}

/// A server on which four people have played every game together, which is the worst case: each
/// of them has all the games in their history.
class Club {
 public:
  explicit Club(int games) {
    if (games == 0) return;
    test::Table table{server_, {"Ann", "Bob", "Cy", "Di"}};
    table.start().play_to_end();
    token_ = table[0].token;
    server_.kill();
    copy_game(table.code, games);
    server_.restart();
  }

  /// Instead, they are all in the middle of so many daily games, each of which waits for a person.
  struct Waiting {
    int games = 0;
  };
  explicit Club(Waiting waiting) {
    test::Table table{server_, {"Ann", "Bob", "Cy", "Di"}};
    table[0].order("change_settings", {{"timer", "daily"}});
    table.start().play(100);
    server_.kill();
    copy_daily_game(table.code, waiting.games);
    server_.restart();
  }

  const Server& server() const { return server_; }

  /// From the start of the program until it can store a move.
  Milliseconds time_start() {
    server_.kill();
    return time_of([this] {
      server_.restart();
      REQUIRE(test::fetch(server_.port(), "/healthz").status == 200);
    });
  }

  Milliseconds time_page(const std::string& path) const {
    return time_of([&] { REQUIRE(test::Reviewer{server_, token_}.page(path).status == 200); });
  }

 private:
  void copy_game(const std::string& code, int games) const {
    Database database{server_.data() / "hexhold.db", Database::Access::write};
    storage::Transaction transaction{database};
    storage::Room room = storage::find_room(database, code).value();
    for (int copy = 2; copy <= games; ++copy) {
      room.code = std::to_string(copy);
      const storage::RoomId id = storage::add_room(database, room).value();
      database.run(
          "INSERT INTO games (room, finished_at, ending, seed, board, first_view, last_view)"
          " SELECT ?, finished_at, ending, seed, board, first_view, last_view FROM games"
          " WHERE room = 1",
          id);
      database.run(
          "INSERT INTO chapters SELECT ?, first_seq, last_seq, size, moves FROM chapters"
          " WHERE room = 1",
          id);
      database.run("INSERT INTO snapshots SELECT ?, seq, state FROM snapshots WHERE room = 1", id);
      database.run("INSERT INTO winners SELECT ?, seat FROM winners WHERE room = 1", id);
      storage::add_to_history(database, id);
    }
    transaction.commit();
  }

  void copy_daily_game(const std::string& code, int games) const {
    Database database{server_.data() / "hexhold.db", Database::Access::write};
    storage::Transaction transaction{database};
    storage::Room room = storage::find_room(database, code).value();
    const storage::Schedule schedule = storage::find_schedule(database, room.id).value();
    const auto copies = std::to_array<storage::Sql>(
        {"INSERT INTO games (room, seed, board, first_view)"
         " SELECT ?, seed, board, first_view FROM games WHERE room = 1",
         // Each copy's recent moves get a thousand row ids of their own.
         "INSERT INTO standings SELECT ?1, moves, waiting, playing, moved_at, packed,"
         " ?1 * 1000 + last_row FROM standings WHERE room = 1",
         "INSERT INTO snapshots SELECT ?, seq, state FROM snapshots WHERE room = 1",
         "INSERT INTO chapters SELECT ?, first_seq, last_seq, size, moves FROM chapters"
         " WHERE room = 1",
         "INSERT INTO recent_moves SELECT ?1 * 1000 + id, ?1 * 1000 + previous, ?1, seq, seat,"
         " move_id, undos, can_undo, move, events, view_change, state_change"
         " FROM recent_moves WHERE room = 1",
         "INSERT INTO move_times SELECT ?, move, at FROM move_times WHERE room = 1"});
    for (int copy = 2; copy <= games; ++copy) {
      room.code = std::to_string(copy);
      const storage::RoomId id = storage::add_room(database, room).value();
      for (const storage::Sql& sql : copies) database.run(sql, id);
      storage::put_schedule(database, id, schedule);
    }
    transaction.commit();
  }

  Server server_;
  std::string token_;
};

void report_growth(std::string_view what, double large, double small, std::string_view unit) {
  report(what,
         fmt::format("{:.1f} {}, {:.2f} of {:.1f} {}", large, unit, large / small, small, unit),
         "within 2 times", large <= 2 * small);
}

/// Reports the median of `time` on one club against the other's.
void compare(std::string_view what, int samples, Club& large, Club& small,
             const std::function<Milliseconds(Club&)>& time) {
  std::vector<Milliseconds> few;
  std::vector<Milliseconds> many;
  // In turns, and each as often first as second, so that a busy machine slows both alike.
  for (int i = 0; i < samples; ++i) {
    if (i % 2 == 0) few.push_back(time(small));
    many.push_back(time(large));
    if (i % 2 != 0) few.push_back(time(small));
  }
  report_growth(what, percentile(many, 0.5), percentile(few, 0.5), "ms");
}

TEST_CASE("10,000 stored games") {
  Club empty{0};
  Club small{100};
  Club large{10'000};
  compare("start-up with 10,000 stored games, against none", 21, large, empty, &Club::time_start);
  report_growth("idle memory with 10,000 stored games, against none",
                resident_kb(large.server()) / 1024, resident_kb(empty.server()) / 1024, "MB");

  for (const auto& page : {std::pair{"first history page", "history"},
                           {"old history page", "history?before=20"},
                           {"history by game and friend", "history?game=classic&with=2"},
                           {"results", "results"}})
    compare(fmt::format("{} with 10,000 games, against 100", page.first), 301, large, small,
            [&](const Club& club) { return club.time_page(page.second); });
}

TEST_CASE("10,000 waiting daily games") {
  Club empty{0};
  Club waiting{Club::Waiting{10'000}};
  compare("start-up with 10,000 waiting daily games, against none", 21, waiting, empty,
          &Club::time_start);
  // The maintenance and the scheduler first run just after the start.
  std::this_thread::sleep_for(std::chrono::seconds{1});
  report_growth("idle memory with 10,000 waiting daily games, against none",
                resident_kb(waiting.server()) / 1024, resident_kb(empty.server()) / 1024, "MB");
}

}  // namespace
}  // namespace hexhold::bench
