#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "storage/database/migrations.hpp"
#include "storage/tables/games/games.hpp"
#include "storage/tables/games/schedules.hpp"
#include "storage/tables/players/devices.hpp"
#include "storage/tables/players/players.hpp"
#include "storage/tables/players/removal.hpp"
#include "storage/tables/rooms.hpp"
#include "tests/storage/tables.hpp"

namespace hexhold::storage::fixture {
namespace {

TEST_CASE_FIXTURE(Tables, "a player is found by the whole hash, and a name stays text") {
  const std::string name = "Zoë'); DROP TABLE players; --";
  rename_player(database, ann, name);
  CHECK(present(find_player(database, ann_hash)).id == ann);
  CHECK(present(find_player(database, ann_hash)).name == name);
  CHECK_FALSE(find_player(database, TokenHash{1, 0, 3}));
}

TEST_CASE_FIXTURE(Tables, "a room comes back as it was last stored") {
  CHECK(find_room(database, "CODE") == room);
  room.variant = "other";
  room.options = R"({"a":1})";
  room.host.reset();
  room.seed = seed;
  room.settings = {.timer = "fast", .undo = false, .spectators = false};
  room.removed = {ann};
  room.paused_by = 0;
  add_room(database, {.code = "NEXT"});
  room.rematch = "NEXT";
  room.revision = 2;
  room.history = {{.moves = 7, .seat = 1, .kind = "taken_over", .holder = {ann, "easy", "Ann"}}};
  room.history_at_pause = 1;
  room.stopped_by = "vote";
  room.seats[1].refusing = 0b101;
  room.seats[2].votes_to_abandon = true;
  room.seats.erase(room.seats.begin());
  update_room(database, room);
  CHECK(find_room(database, "CODE") == room);
  CHECK_FALSE(find_room(database, "OTHER"));
}

TEST_CASE_FIXTURE(Tables, "a stale copy of a room undoes nothing that the admin has done") {
  Room stale = room;
  stale.rematch = "DELETED";
  room.stopped_by = "admin";
  update_room(database, room);
  update_room(database, stale);
  CHECK(find_room(database, "CODE") == room);
}

TEST_CASE_FIXTURE(Tables, "a code is never given twice") { CHECK_FALSE(add_room(database, room)); }

TEST_CASE_FIXTURE(Tables, "a game comes back as its snapshot and the changes since") {
  CHECK_FALSE(find_game(database, room.id));
  start(2);
  SavedGame game = present(find_game(database, room.id));
  CHECK(game.seed == seed);
  CHECK(game.moves == 2);
  CHECK(game.snapshot == "state 0");
  CHECK(game.state_changes == Lines{"change 1", "change 2"});

  Move third = snapshot_move(3);
  third.id = "k3";
  add_move(database, room.id, third);
  add_move(database, room.id, move(4));
  game = present(find_game(database, room.id));
  CHECK(game.moves == 4);
  CHECK(game.snapshot == "state 3");
  CHECK(game.state_changes == Lines{"change 4"});
  CHECK(game.move_ids == std::vector<MoveId>{{.seat = 1, .id = "k3"}});
}

TEST_CASE_FIXTURE(Tables,
                  "moves come back as they were stored, packed or not, from any of them on") {
  using namespace std::string_literals;
  start(0);
  std::vector<LoggedMove> stored;
  for (int number = 1; number <= 8; ++number) {
    Move made = number % 3 == 0 ? snapshot_move(number) : move(number);
    if (number % 2 == 0) made.id = "3:a,\n\0é"s + std::to_string(number);
    made.undos_before = number / 2;
    add_move(database, room.id, made);
    stored.push_back(static_cast<const LoggedMove&>(made));
  }
  for (int first = 1; first <= 9; ++first)
    CHECK(read_moves(database, room.id, first) ==
          std::vector<LoggedMove>{stored.begin() + first - 1, stored.end()});
  CHECK(read_moves(database, room.id, -191) == stored);
}

TEST_CASE_FIXTURE(Tables, "a long run of moves is packed whole, and far smaller") {
  start(0);
  std::vector<LoggedMove> moves;
  for (int number = 1; number <= 600; ++number)
    moves.push_back({.number = number, .events = std::string(300, 'e')});
  add_chapters(database, room.id, moves);
  CHECK(read_moves(database, room.id) == moves);
  CHECK(database
            .query("SELECT count(*) FROM chapters GROUP BY room HAVING sum(length(moves)) < 18000")
            .next());
}

TEST_CASE_FIXTURE(Tables, "a device key works once, and not after its time or its successor") {
  using Hash = TokenHash;
  put_device_key(database, ann, Hash{1}, std::chrono::seconds{0});
  CHECK_FALSE(add_device(database, Hash{1}, Hash{9}, {}));

  put_device_key(database, ann, Hash{2}, std::chrono::hours{1});
  put_device_key(database, ann, Hash{3}, std::chrono::hours{1});
  CHECK_FALSE(add_device(database, Hash{2}, Hash{9}, {}));
  CHECK_FALSE(find_player(database, Hash{9}));

  CHECK(present(add_device(database, Hash{3}, Hash{9}, {})).id == ann);
  CHECK_FALSE(add_device(database, Hash{3}, Hash{8}, {}));
  CHECK(present(find_player(database, Hash{9})).id == ann);
  CHECK(present(find_player(database, ann_hash)).id == ann);
}

TEST_CASE("a token from before devices were listed is upgraded, and outlasts a script's") {
  const test::TempFolder folder;
  Database database{folder / "test.db", Database::Access::write};
  database.run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF");
  migrate(database, migrations().first(4));
  database.run("INSERT INTO players (id, name) VALUES (7, 'Ann')");
  database.run("INSERT INTO tokens (hash, player) VALUES (?, 7)", Bytes{ann_hash});
  migrate(database, migrations());

  const TokenHash key{5};
  put_personal_key(database, 7, key);
  for (unsigned char number = 0; number < 60; ++number) {
    add_device(database, key, TokenHash{9, number}, {});
    touch_device(database, TokenHash{9, number});
  }
  CHECK(std::ssize(devices_of(database, 7)) == max_devices);
  CHECK(present(find_player(database, ann_hash)).name == "Ann");
  CHECK_FALSE(present(find_device(database, ann_hash)).seen_at);
}

TEST_CASE_FIXTURE(Tables, "an old lobby expires unless it is in use, and an old game does not") {
  const auto expire = [&](const std::set<std::string>& in_use) {
    return expire_lobbies(database, std::chrono::hours{1}, in_use).ended;
  };
  CHECK(expire({}).empty());
  database.run("UPDATE rooms SET changed_at = changed_at - 7200");
  CHECK(expire({room.code}).empty());

  SUBCASE("a lobby") {
    CHECK(expire({}) == std::set{room.code});
    CHECK(open_rooms_of(database, ann, 9).empty());
  }
  SUBCASE("a game") {
    add_game(database, room.id, {.snapshot = "state 0", .seat_status = {.playing = 0b111}});
    CHECK(expire({}).empty());
    CHECK(open_rooms_of(database, ann, 9).size() == 1);
  }
}

TEST_CASE_FIXTURE(Tables, "a game is deserted once its last person has had a stand-in for a week") {
  add_game(database, room.id, {.snapshot = "state 0", .seat_status = {.playing = 0b011}});
  const auto let_days_pass = [&](int days) {
    database.run("UPDATE standings SET moved_at = moved_at - ? * 86400", days);
    return find_deserted_games(database);
  };
  SUBCASE("a person may take any time") { CHECK(let_days_pass(100).empty()); }
  SUBCASE("a stand-in may not") {
    room.seats[0].bot = "normal";
    update_room(database, room);
    CHECK(let_days_pass(6).empty());
    CHECK(let_days_pass(2) == std::vector{room.code});
  }
  SUBCASE("in a daily game it may, unless the game stands still") {
    room.seats[0].bot = "normal";
    update_room(database, room);
    put_schedule(database, room.id, Schedule{.wake_at = 0});
    CHECK(let_days_pass(8).empty());
    put_schedule(database, room.id, Schedule{});
    CHECK(let_days_pass(0) == std::vector{room.code});
  }
}

TEST_CASE_FIXTURE(Tables, "only the last move can be undone, back to one that stands") {
  start(0);
  for (const Move& made : {undoable_move(1), move(2), undoable_move(3), undoable_move(4)})
    add_move(database, room.id, made);
  CHECK(present(find_game(database, room.id)).undoers == std::vector{1, 0});
  CHECK_THROWS_AS(undo_move(database, room.id, {.number = 3}), Error);

  undo_move(database, room.id, {.number = 4});
  undo_move(database, room.id, {.number = 3});
  const SavedGame game = present(find_game(database, room.id));
  CHECK(game.moves == 2);
  CHECK(game.undos == 2);
  CHECK(game.state_changes == Lines{"change 1", "change 2"});
  CHECK(game.undoers.empty());
  CHECK_THROWS_AS(undo_move(database, room.id, {.number = 2}), Error);
}

TEST_CASE_FIXTURE(Tables, "the log takes only the next move") {
  start(2);
  CHECK_THROWS_AS(add_move(database, room.id, move(2)), Error);
  CHECK_THROWS_AS(add_move(database, room.id, move(4)), Error);
  CHECK(present(find_game(database, room.id)).moves == 2);
}

TEST_CASE_FIXTURE(Tables, "a game with a part missing is reported, not resumed") {
  start(2);
  for (const Move& made : {snapshot_move(3), move(4), move(5)}) add_move(database, room.id, made);
  SUBCASE("a recent move") { database.run("DELETE FROM recent_moves WHERE seq = 4"); }
  SUBCASE("the last move") { database.run("DELETE FROM recent_moves WHERE seq = 5"); }
  SUBCASE("a chapter") { database.run("DELETE FROM chapters"); }
  SUBCASE("a chapter's end") { database.run("UPDATE chapters SET moves = substr(moves, 1, 30)"); }
  SUBCASE("a chapter's size") { database.run("UPDATE chapters SET size = -1"); }
  SUBCASE("the snapshot") { database.run("DELETE FROM snapshots"); }
  SUBCASE("the seed") { database.run("UPDATE games SET seed = x'00'"); }
  CHECK_THROWS_WITH(find_game(database, room.id), "the stored game is damaged");
}

TEST_CASE_FIXTURE(Tables, "a game's last move stores its ending and its winners") {
  start(1);
  Move last = snapshot_move(2);
  last.outcome = {.winners = {1}, .reason = "points"};
  add_move(database, room.id, last);
  CHECK(database
            .query("SELECT 1 FROM games JOIN winners USING (room)"
                   " WHERE ending = 'points' AND seat = 1")
            .next());
}

}  // namespace
}  // namespace hexhold::storage::fixture
