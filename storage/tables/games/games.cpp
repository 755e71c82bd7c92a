#include "storage/tables/games/games.hpp"

#include <algorithm>
#include <utility>

#include "storage/tables/games/history.hpp"

namespace hexhold::storage {

namespace {

void put_snapshot(Database& database, RoomId room, int number, const std::string& state) {
  database.run("REPLACE INTO snapshots (room, seq, state) VALUES (?,?,?)", room, number, state);
}

void finish_game(Database& database, RoomId room, const Outcome& outcome) {
  database.run("DELETE FROM standings WHERE room = ?", room);
  database.run(
      "UPDATE games SET finished_at = unixepoch(), ending = ?, last_view = ? WHERE room = ?",
      outcome.reason, outcome.last_view, room);
  for (const int seat : outcome.winners)
    database.run("INSERT INTO winners (room, seat) VALUES (?,?)", room, seat);
  add_to_history(database, room);
}

/// A branch's game begins as its source did. Returns the number of moves that the room takes over.
int inherit(Database& database, RoomId room) {
  Query branch = database.query("SELECT source, moves FROM branches WHERE room = ?", room);
  if (!branch.next()) return 0;
  const RoomId source = branch.integer(0);
  const int count = static_cast<int>(branch.integer(1));

  copy_moves(database, source, room, count);
  database.run(
      "UPDATE games SET (board, first_view) = (SELECT board, first_view FROM games WHERE room = ?)"
      " WHERE room = ?",
      source, room);
  database.run("INSERT INTO time_outs SELECT ?, move FROM time_outs WHERE room = ? AND move <= ?",
               room, source, count);
  return count;
}

/// Finds how many moves there are, and the ids that have been used.
void read_log(Database& database, RoomId room, SavedGame& game) {
  for (LoggedMove& move : read_moves(database, room)) {
    game.moves = move.number;
    if (move.id) game.move_ids.push_back({.seat = move.seat, .id = std::move(*move.id)});
  }
  Query row = database.query("SELECT seat, move_id FROM undone_ids WHERE room = ?", room);
  while (row.next())
    game.move_ids.push_back({.seat = static_cast<int>(row.integer(0)), .id = row.text(1)});
}

void read_state_changes(Database& database, RoomId room, int after_number, SavedGame& game) {
  for (RecentMove& move : read_recent_moves(database, room, after_number + 1)) {
    game.state_changes.push_back(std::move(move.state_change));
    if (move.can_undo)
      game.undoers.push_back(move.seat);
    else
      game.undoers.clear();
  }
}

void add_undone_id(Database& database, RoomId room, int seat,
                   const std::optional<std::string>& id) {
  if (id)
    database.run("INSERT INTO undone_ids (room, seat, move_id) VALUES (?,?,?)", room, seat, id);
}

}  // namespace

void add_game(Database& database, RoomId room, const NewGame& new_game) {
  database.run("INSERT INTO games (room, seed, board, first_view) VALUES (?,?,?,?)", room,
               Bytes{new_game.seed}, new_game.board, new_game.first_view);
  database.run("UPDATE rooms SET revision = ? WHERE id = ?", new_game.revision, room);
  const int moves = inherit(database, room);
  put_snapshot(database, room, moves, new_game.snapshot);
  database.run(
      "INSERT INTO standings (room, moves, packed, waiting, playing) VALUES (?1,?2,?2,?3,?4)", room,
      moves, as_integer(new_game.seat_status.waiting), as_integer(new_game.seat_status.playing));
}

void add_move(Database& database, RoomId room, const Move& move) {
  push_recent_move(database, room, move, move.seat_status);
  if (move.timed_out)
    database.run("INSERT INTO time_outs (room, move) VALUES (?,?)", room, move.number);
  if (move.at)
    database.run("INSERT INTO move_times (room, move, at) VALUES (?,?,?)", room, move.number,
                 move.at);

  if (move.snapshot) {
    put_snapshot(database, room, move.number, *move.snapshot);
    close_chapter(database, room);
  }
  if (move.outcome) finish_game(database, room, *move.outcome);
}

std::set<int> timed_out_moves(Database& database, RoomId room, int first, int last) {
  std::set<int> numbers;
  Query row = database.query("SELECT move FROM time_outs WHERE room = ? AND move BETWEEN ? AND ?",
                             room, first, last);
  while (row.next()) numbers.insert(static_cast<int>(row.integer(0)));
  return numbers;
}

MoveTimes move_times(Database& database, RoomId room, int first, int last) {
  MoveTimes times;
  Query row = database.query(
      "SELECT move, at FROM move_times WHERE room = ? AND move BETWEEN ? AND ?", room, first, last);
  while (row.next()) times.emplace(static_cast<int>(row.integer(0)), row.integer(1));
  return times;
}

void undo_move(Database& database, RoomId room, const Undo& undo) {
  const RecentMove undone = pop_recent_move(database, room, undo.number, undo.seat_status);
  add_undone_id(database, room, undone.seat, undone.id);
  add_undone_id(database, room, undo.seat, undo.id);
  database.run("DELETE FROM move_times WHERE room = ? AND move = ?", room, undo.number);
  database.run("UPDATE games SET undos = undos + 1 WHERE room = ?", room);
}

std::optional<SavedGame> find_game(Database& database, RoomId room) {
  Query row = database.query(
      "SELECT seed, undos, state, seq, coalesce(moves, seq) FROM games"
      " LEFT JOIN snapshots USING (room) LEFT JOIN standings USING (room) WHERE room = ?",
      room);
  if (!row.next()) return std::nullopt;
  const Bytes seed = row.bytes(0);
  const auto snapshot_number = static_cast<int>(row.integer(3));

  SavedGame game{.snapshot = row.text(2), .undos = static_cast<int>(row.integer(1))};
  read_log(database, room, game);
  read_state_changes(database, room, snapshot_number, game);
  if (seed.size() != game.seed.size() || game.snapshot.empty() || game.moves != row.integer(4) ||
      game.moves != snapshot_number + std::ssize(game.state_changes))
    report_damaged_game();
  std::ranges::copy(seed, game.seed.begin());
  return game;
}

}  // namespace hexhold::storage
