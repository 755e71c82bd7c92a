#include <doctest/doctest.h>

#include <random>

#include "storage/tables/players/removal.hpp"
#include "tests/storage/tables.hpp"

namespace hexhold::storage::fixture {
namespace {

/// Games whose moves are mixed in one table, and what each should read back.
struct ManyGames : Tables {
  struct Game {
    RoomId id = 0;
    std::vector<LoggedMove> moves;
    int recent = 0;
  };

  explicit ManyGames(int count) {
    for (int number = 0; number < count; ++number) {
      room.code = "CODE" + std::to_string(number);
      room.id = present(add_room(database, room));
      start(0);
      games.push_back({.id = room.id});
    }
  }

  void play(Game& game, bool packs) {
    const int number = static_cast<int>(game.moves.size()) + 1;
    Move made = packs ? snapshot_move(number) : undoable_move(number);
    made.events = "event " + std::to_string(++moves_made);
    add_move(database, game.id, made);
    game.moves.push_back(static_cast<const LoggedMove&>(made));
    game.recent = packs ? 0 : game.recent + 1;
  }

  void undo(Game& game) {
    undo_move(database, game.id, {.number = game.moves.back().number});
    game.moves.pop_back();
    --game.recent;
  }

  std::int64_t rows() {
    Query row = database.query("SELECT count(*) FROM recent_moves");
    row.next();
    return row.integer(0);
  }

  void check_all_read_back() {
    for (const Game& game : games) {
      CHECK(read_moves(database, game.id) == game.moves);
      CHECK(std::ssize(present(find_game(database, game.id)).state_changes) == game.recent);
    }
  }

  std::vector<Game> games;
  int moves_made = 0;
};

TEST_CASE("sweeping keeps every game's moves, and keeps the table small") {
  constexpr int count = 12;
  constexpr int moves_a_chapter = 16;
  ManyGames all{count};
  // The first game rests with its moves at the table's beginning, as a daily game does.
  for (int made = 0; made < 5; ++made) all.play(all.games.front(), false);

  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): the test must repeat
  std::int64_t most_rows = 0;
  for (int step = 1; step <= 4000; ++step) {
    auto& game = all.games[1 + (random() % (count - 1))];
    if (game.recent > 0 && random() % 8 == 0)
      all.undo(game);
    else
      all.play(game, game.recent + 1 == moves_a_chapter);
    most_rows = std::max(most_rows, all.rows());
    if (step % 500 == 0) all.check_all_read_back();
  }
  CHECK(most_rows < 3 * count * moves_a_chapter);
}

TEST_CASE("deleting a room leaves none of its moves, and all of the others'") {
  ManyGames all{2};
  for (int made = 1; made <= 30; ++made)
    for (auto& game : all.games) all.play(game, made == 20);
  REQUIRE(delete_room(all.database, "CODE1"));
  all.games.pop_back();

  CHECK(all.rows() == 10);
  all.check_all_read_back();
}

TEST_CASE_FIXTURE(Tables, "a link into another game is reported as damage") {
  start(2);
  const RoomId first = room.id;
  room.code = "OTHER";
  room.id = present(add_room(database, room));
  start(2);
  database.run("UPDATE recent_moves SET previous = 1 WHERE room = ? AND seq = 2", room.id);
  CHECK_THROWS_WITH(read_moves(database, room.id), "the stored game is damaged");
  CHECK(read_moves(database, first).size() == 2);
}

}  // namespace
}  // namespace hexhold::storage::fixture
