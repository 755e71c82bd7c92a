#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "storage/database/migrations.hpp"
#include "storage/tables/games/games.hpp"
#include "storage/tables/players/players.hpp"
#include "storage/tables/rooms.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::storage::fixture {

using Lines = std::vector<std::string>;

constexpr TokenHash ann_hash{1, 0, 2};
constexpr Seed seed{7, 0, 9};

template <class T>
T present(std::optional<T> value) {
  if (!value) throw std::runtime_error{"nothing was found"};
  return *value;
}

inline Move move(int number) {
  const std::string digits = std::to_string(number);
  Move made;
  made.number = number;
  made.seat = number % 2;
  made.move = "move " + digits;
  made.events = "events " + digits;
  made.state_change = "change " + digits;
  return made;
}

inline Move snapshot_move(int number) {
  Move made = move(number);
  made.snapshot = "state " + std::to_string(number);
  return made;
}

inline Move undoable_move(int number) {
  Move made = move(number);
  made.can_undo = true;
  return made;
}

/// A database in which Ann hosts a room with a bot and a free seat.
struct Tables {
  Tables() {
    database.run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF");
    migrate(database, migrations());
    ann = add_player(database, ann_hash, "Ann").id;
    room = {.id = 0,
            .code = "CODE",
            .variant = "classic",
            .options = "{}",
            .host = ann,
            .seats = {{.player = ann, .bot = {}, .name = "Ann", .color = "red"},
                      {.player = {}, .bot = "normal", .name = "Bot", .color = "blue"},
                      {.player = {}, .bot = {}, .name = "", .color = "white"}}};
    room.id = present(add_room(database, room));
  }

  void start(int moves) {
    add_game(database, room.id,
             {.seed = seed, .board = "board", .first_view = "view", .snapshot = "state 0"});
    for (int number = 1; number <= moves; ++number) add_move(database, room.id, move(number));
  }

  test::TempFolder folder;
  Database database{folder / "test.db", Database::Access::write};
  PlayerId ann = 0;
  Room room;
};

}  // namespace hexhold::storage::fixture
