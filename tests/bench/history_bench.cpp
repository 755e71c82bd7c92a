// How long the history takes with 10,000 stored games, against 100: see docs/review.md.

#include <doctest/doctest.h>

#include <algorithm>
#include <chrono>
#include <iostream>

#include "storage/history.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;
constexpr int samples = 301;

/// A server on which three people have played every game together, which is the worst case: each
/// of them has all the games in their history.
class Club {
 public:
  explicit Club(int games) {
    Table table{server_, {"Ann", "Bob", "Cy"}, {}, {{"points_to_win", 4}}};
    table.start().play_to_end();
    token_ = table[0].token;
    server_.kill();
    copy_game(table.code, games);
    server_.restart();
  }

  Milliseconds time(const std::string& path) const {
    const auto began = std::chrono::steady_clock::now();
    const Page page = Reviewer{server_, token_}.page(path);
    const Milliseconds taken = std::chrono::steady_clock::now() - began;
    REQUIRE(page.status == 200);
    return taken;
  }

 private:
  void copy_game(const std::string& code, int games) const {
    storage::Database database{server_.data() / "hexhold.db", storage::Database::Access::write};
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
          "INSERT INTO moves (room, seq, seat, move, events, view_change)"
          " SELECT ?, seq, seat, move, events, view_change FROM moves WHERE room = 1 AND seq <= 50",
          id);
      database.run("INSERT INTO winners SELECT ?, seat FROM winners WHERE room = 1", id);
      storage::add_to_history(database, id);
    }
    transaction.commit();
  }

  Server server_;
  std::string token_;
};

double median(std::vector<Milliseconds> times) {
  std::ranges::sort(times);
  return times[times.size() / 2].count();
}

TEST_CASE("a history page takes at most twice as long with 10,000 games as with 100") {
  const Club small{100};
  const Club large{10'000};
  for (const std::string path : {"history", "history?before=20", "history?game=classic&with=2",
                                 "history?game=zombies", "results"}) {
    std::vector<Milliseconds> few;
    std::vector<Milliseconds> many;
    // In turns, and each as often first as second, so that a busy machine slows both alike.
    for (int i = 0; i < samples; ++i) {
      if (i % 2 == 0) few.push_back(small.time(path));
      many.push_back(large.time(path));
      if (i % 2 != 0) few.push_back(small.time(path));
    }
    std::cout << path << ": " << median(few) << " ms with 100 games, " << median(many)
              << " ms with 10,000\n";
    CHECK(median(many) <= 2 * median(few));
  }
}

}  // namespace
}  // namespace hexhold::test
