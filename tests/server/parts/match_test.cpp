#include "server/rooms/match/match.hpp"

#include <doctest/doctest.h>

#include "bots/bot.hpp"
#include "rules/catalog.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "storage/database/migrations.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::server {
namespace {

storage::Room stored_lobby(storage::Database& database, const Setup& setup) {
  database.run_script("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
  storage::migrate(database, storage::migrations());
  storage::Room room{.code = "CODE"};
  seating::configure(room, setup);
  room.id = storage::add_room(database, room).value();
  return room;
}

bool can_undo(const Match& match, Seat seat) { return match.state_for(seat).can_undo.has_value(); }

/// A game that is stored move by move, as a room does it.
struct StoredMatch {
  explicit StoredMatch(std::uint64_t seed) : random{seed} {
    storage::add_game(database, room.id, match.as_new_game());
  }

  Match resumed() { return {{setup}, storage::find_game(database, room.id).value()}; }

  SeatMove random_move() {
    const Seat seat = bots::next_to_move(match.state(), match.state().playing).value();
    return {.seat = seat,
            .move = bots::choose(match.state(), seat, bots::Level::random, {}, random),
            .may_undo = true};
  }

  storage::Move make(const SeatMove& move) {
    const PreparedMove prepared = match.prepare({&move, 1}, {}).front();
    storage::add_move(database, room.id, prepared.stored);
    match.apply(prepared);
    return prepared.stored;
  }

  void undo(Seat seat) {
    const PreparedUndo prepared = match.prepare_undo(seat, std::nullopt, {});
    storage::undo_move(database, room.id, prepared.stored);
    match.apply(prepared);
  }

  test::TempFolder folder;
  storage::Database database{folder / "test.db", storage::Database::Access::write};
  Setup setup{*find_game("classic"), 4};
  storage::Room room = stored_lobby(database, setup);
  Match match{room};
  SeededRandom random;
};

/// Plays a game, and takes back and makes again each move that puts a snapshot off. Counts those.
int undo_when_snapshot_is_due(StoredMatch& game) {
  int undone = 0;
  for (int since_snapshot = 0; !game.match.is_over() && game.match.moves() < 2000;) {
    const State before = game.match.state();
    const SeatMove move = game.random_move();
    since_snapshot = game.make(move).snapshot ? 0 : since_snapshot + 1;
    if (since_snapshot < 64) continue;

    const State after = game.match.state();
    game.match = game.resumed();
    REQUIRE(can_undo(game.match, move.seat));
    game.undo(move.seat);
    CHECK(same(game.match.state(), before));
    CHECK(same(game.resumed().state(), before));
    game.make(move);
    CHECK(same(game.resumed().state(), after));
    ++undone;
  }
  return undone;
}

TEST_CASE("a move can be undone after a restart, even if a snapshot was due") {
  int undone = 0;
  for (std::uint64_t seed = 1; seed <= 20 && undone < 2; ++seed) {
    StoredMatch game{seed};
    undone += undo_when_snapshot_is_due(game);
  }
  CHECK(undone >= 2);
}

TEST_CASE("a run of moves is undone one by one, to the same positions as after a restart") {
  StoredMatch game{1};
  std::vector<State> earlier;
  SeatMove last;
  while (earlier.size() < 3) {
    REQUIRE_FALSE(game.match.is_over());
    earlier.push_back(game.match.state());
    last = game.random_move();
    if (!game.make(last).can_undo) earlier.clear();
  }
  Match resumed = game.resumed();
  for (; !earlier.empty(); earlier.pop_back()) {
    for (Match* match : {&game.match, &resumed}) {
      match->apply(match->prepare_undo(last.seat, std::nullopt, {}));
      CHECK(same(match->state(), earlier.back()));
    }
  }
}

TEST_CASE("the bots keep their count of cards when a resumed game's last move is undone") {
  StoredMatch game{1};
  SeatMove last;
  for (bool is_undoable = false; game.match.moves() < 40 || !is_undoable;) {
    last = game.random_move();
    is_undoable = game.make(last).can_undo;
  }
  Match resumed = game.resumed();
  resumed.count_cards(storage::read_moves(game.database, game.room.id));
  resumed.apply(resumed.prepare_undo(last.seat, std::nullopt, {}));
  game.undo(last.seat);

  REQUIRE(game.match.memory().counted_by(last.seat) != Counted{});
  CHECK(resumed.memory().counted_by(last.seat) == game.match.memory().counted_by(last.seat));
}

}  // namespace
}  // namespace hexhold::server
