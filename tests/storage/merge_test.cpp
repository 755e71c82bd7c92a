// What merging and erasing players does to the tables.

#include "storage/tables/players/merge.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <string>
#include <utility>
#include <vector>

#include "storage/database/migrations.hpp"
#include "storage/tables/games/archive.hpp"
#include "storage/tables/games/games.hpp"
#include "storage/tables/games/history.hpp"
#include "storage/tables/players/devices.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::storage {
namespace {

using Codes = std::vector<std::string>;

constexpr PlayerId ann = 1;
constexpr PlayerId annie = 2;
constexpr PlayerId bob = 3;

/// Ann, her second self Annie, and their friend Bob.
struct ThreePlayers {
  ThreePlayers() {
    database.run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF");
    migrate(database, migrations());
    add_player(database, TokenHash{1}, "Ann");
    add_player(database, TokenHash{2}, "Annie");
    add_player(database, TokenHash{3}, "Bob");
  }

  Room lobby(const std::string& code, const std::vector<PlayerId>& players) {
    Room room{.code = code, .variant = "classic", .options = "{}"};
    if (!players.empty()) room.host = players.front();
    for (const PlayerId player : players) room.seats.push_back({.player = player, .name = "Name"});
    room.id = add_room(database, room).value();
    return room;
  }

  /// Each game ends a second after the one before.
  void finished_game(const std::string& code, const std::vector<PlayerId>& players, int winner) {
    const RoomId room = lobby(code, players).id;
    add_game(database, room, {});
    Move last;
    last.number = 1;
    last.snapshot = "state";
    last.outcome = Outcome{.winners = {winner}, .reason = "points"};
    add_move(database, room, last);
    database.run("UPDATE games SET finished_at = room WHERE room = ?", room);
  }

  void upload(const std::string& code, PlayerId player) {
    add_upload(database, lobby(code, {}).id, player, {.digest = {7}});
  }

  Codes history(PlayerId player, PlayerId with = 0) {
    Codes codes;
    for (const HistoryEntry& entry :
         read_history(database, {.player = player, .with = with}, INT64_MAX, 100))
      codes.push_back(entry.code);
    return codes;
  }

  Codes results(PlayerId player) {
    Codes lines;
    for (const auto& [filter, name, played, won, they_won] : results_of(database, player))
      lines.push_back(filter.variant + name + ' ' + std::to_string(played) + ' ' +
                      std::to_string(won) + ' ' + std::to_string(they_won));
    return lines;
  }

  /// Every table and column that refers to a player.
  std::vector<std::pair<std::string, std::string>> references() {
    std::vector<std::pair<std::string, std::string>> found;
    Query row = database.query(
        "SELECT name, \"from\" FROM sqlite_schema, pragma_foreign_key_list(name)"
        " WHERE type = 'table' AND \"table\" = 'players'");
    while (row.next()) found.emplace_back(row.text(0), row.text(1));
    return found;
  }

  std::int64_t count(const std::string& rows) {
    database.run_script("DELETE FROM probe; INSERT INTO probe (id) SELECT count(*) FROM " + rows);
    Query row = database.query("SELECT id FROM probe");
    row.next();
    return row.integer(0);
  }

  /// A new table that refers to players needs a row here, or the tests below fail.
  void give_annie_a_row_everywhere() {
    finished_game("GAME", {annie, bob}, 0);
    upload("UPLOAD", annie);
    put_device_key(database, annie, TokenHash{4}, std::chrono::hours{1});
    put_personal_key(database, annie, TokenHash{5});
    database.run_script(
        "INSERT INTO signed_out_tokens (hash, player) VALUES (x'06', 2);"
        "INSERT INTO second_seats (room, seat, player) VALUES (2, 0, 2);"
        "INSERT INTO removed_players (room, player) VALUES (2, 2);"
        "INSERT INTO chat (room, number, player, said_at, name) VALUES (1, 1, 2, 0, 'Annie');"
        "INSERT INTO seat_history (room, number, moves, seat, kind, player, name)"
        " VALUES (1, 0, 0, 0, 'bot_stepped_in', 2, 'Annie');"
        "INSERT INTO channels (player, url) VALUES (2, 'https://ntfy.example/topic');"
        "INSERT INTO channels (device, url) SELECT hash, 'https://push.example' FROM tokens"
        " WHERE player = 2;"
        "INSERT INTO maps VALUES (1, 'key', 2, 1, 0, 'Isle', 2, 4, '', '[]', '{}', '{}');"
        "INSERT INTO room_maps VALUES (1, 'key', 1, 2, 'Isle', 2, 4, '{}');"
        "INSERT INTO leagues (name, founder) VALUES ('League', 2);"
        "INSERT INTO league_members (league, player) VALUES (1, 2), (1, 3)");
    for (const auto& [table, column] : references()) {
      INFO(table, ".", column);
      REQUIRE(count(fmt::format("{} WHERE {} = 2", table, column)) > 0);
    }
  }

  test::TempFolder folder;
  Database database{folder / "test.db", Database::Access::write};
};

TEST_CASE_FIXTURE(ThreePlayers, "a merge leaves no row to the foreign keys, which would drop it") {
  give_annie_a_row_everywhere();
  for (const auto& [table, column] : references())
    database.run_script(fmt::format(
        "CREATE TEMP TRIGGER guard_{0}_{1} BEFORE DELETE ON players"
        " WHEN old.id IN (SELECT {1} FROM {0}) BEGIN SELECT raise(ABORT, 'not merged: {0}'); END",
        table, column));
  CHECK(merge_players(database, annie, ann).changed.contains("GAME"));

  for (const auto& [table, column] : references()) {
    INFO(table, ".", column);
    CHECK((count(fmt::format("{} WHERE {} = 1", table, column)) > 0) == (table != "device_keys"));
  }
  CHECK(count("players") == 2);
  CHECK(count("channels") == 2);
  CHECK(find_player(database, TokenHash{2}).value().id == ann);
}

TEST_CASE_FIXTURE(ThreePlayers, "erasing a player removes their keys, channels and memberships") {
  give_annie_a_row_everywhere();
  REQUIRE(erase_player(database, annie, {.name = "Erased", .bot = "normal"}));
  for (const auto& [table, column] : references()) {
    INFO(table, ".", column);
    CHECK(count(fmt::format("{} WHERE {} = 2", table, column)) == 0);
  }
  CHECK(count("channels") == 0);
  CHECK(count("leagues WHERE founder = 3") == 1);
  CHECK(results(bob) == Codes{"classic 1 0 0"});
}

TEST_CASE_FIXTURE(ThreePlayers, "merged histories are in order, and add up for friends too") {
  finished_game("A", {ann, bob}, 0);
  finished_game("B", {annie, bob}, 1);
  finished_game("C", {annie}, 0);
  finished_game("D", {ann, annie, bob}, 1);
  finished_game("E", {bob, ann}, 0);
  merge_players(database, annie, ann);

  CHECK(history(ann) == Codes{"E", "D", "C", "B", "A"});
  CHECK(history(ann, bob) == Codes{"E", "D", "B", "A"});
  CHECK(history(bob, ann) == history(ann, bob));
  CHECK(history(bob) == history(ann, bob));
  CHECK(history(ann, annie).empty());
  CHECK(results(ann) == Codes{"classic 5 3 3", "Bob 4 2 2"});
  CHECK(results(bob) == Codes{"classic 4 2 2", "Ann 4 2 2"});

  const Room shared = find_room(database, "D").value();
  CHECK(shared.seats.at(0) == Seat{.name = "Name"});
  CHECK(shared.seats.at(1).player == ann);
  delete_room(database, "D");
  CHECK(results(ann) == Codes{"classic 4 2 2", "Bob 3 1 2"});
}

TEST_CASE_FIXTURE(ThreePlayers, "of two seats that lost a league's game, the better one counts") {
  finished_game("GAME", {ann, annie, bob}, 2);
  database.run_script(
      "INSERT INTO leagues (name) VALUES ('League');"
      "INSERT INTO league_games (room, league) VALUES (1, 1);"
      "INSERT INTO league_results (room, seat, place, won, is_out, by_member)"
      " VALUES (1, 0, 3, 0, 0, 1), (1, 1, 2, 0, 0, 0), (1, 2, 1, 1, 0, 0)");
  merge_players(database, annie, ann);
  CHECK(find_room(database, "GAME").value().seats.at(1).player == ann);
  CHECK(count("league_results WHERE by_member") == 1);
  CHECK(count("league_results WHERE by_member AND place = 2") == 1);
}

TEST_CASE_FIXTURE(ThreePlayers, "an erasure also finds the seat that a merge had given up") {
  finished_game("GAME", {ann, annie, bob}, 2);
  merge_players(database, annie, ann);
  REQUIRE(erase_player(database, ann, {.name = "Erased", .bot = "normal"}));
  CHECK(count("seats WHERE name = 'Erased'") == 2);
}

TEST_CASE_FIXTURE(ThreePlayers, "a record that both have uploaded stays under both its codes") {
  upload("ANNS", ann);
  upload("ANNIES", annie);
  merge_players(database, annie, ann);
  CHECK(history(ann) == Codes{"ANNIES", "ANNS"});
  CHECK(find_upload(database, ann, {7}) == "ANNS");
}

TEST_CASE_FIXTURE(ThreePlayers, "a room's write that was decided before a merge cannot undo it") {
  const Room before = lobby("LOBBY", {annie, bob, ann});
  merge_players(database, annie, ann);
  const Room after = find_room(database, "LOBBY").value();
  CHECK(after.seats.at(0) == Seat{});
  CHECK(after.host == ann);
  {
    const Transaction transaction{database};
    CHECK_THROWS_AS(update_room(database, before), Error);
  }
  CHECK(find_room(database, "LOBBY") == after);
}

}  // namespace
}  // namespace hexhold::storage
