#include "storage/games.hpp"

#include <algorithm>
#include <utility>

#include "storage/history.hpp"

namespace hexhold::storage {

namespace {

std::vector<std::string> texts(Query rows) {
  std::vector<std::string> found;
  while (rows.next()) found.push_back(rows.text(0));
  return found;
}

int last_seq(Database& database, RoomId room) {
  Query row = database.query("SELECT max(seq) FROM moves WHERE room = ?", room);
  row.next();
  return static_cast<int>(row.integer(0));
}

void put_snapshot(Database& database, RoomId room, int seq, const std::string& state) {
  database.run("REPLACE INTO snapshots (room, seq, state) VALUES (?,?,?)", room, seq, state);
  database.run("DELETE FROM state_changes WHERE room = ?", room);
}

void put_standing(Database& database, RoomId room, const Standing& standing) {
  database.run("REPLACE INTO standings (room, waiting, playing) VALUES (?,?,?)", room,
               as_integer(standing.waiting), as_integer(standing.playing));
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

/// A branch's game begins as its source did. For any other room this does nothing.
void inherit(Database& database, RoomId room) {
  database.run(
      "UPDATE games SET board = old.board, first_view = old.first_view"
      " FROM branches JOIN games AS old ON old.room = source"
      " WHERE branches.room = ?1 AND games.room = ?1",
      room);
  database.run(
      "INSERT INTO moves (room, seq, seat, made_at, move, events, view_change)"
      " SELECT ?1, seq, seat, made_at, move, events, view_change"
      " FROM branches JOIN moves ON moves.room = source AND seq <= branches.moves"
      " WHERE branches.room = ?1",
      room);
}

std::vector<MoveId> move_ids(Database& database, RoomId room) {
  std::vector<MoveId> ids;
  Query row = database.query(
      "SELECT seat, move_id FROM moves WHERE room = ? AND move_id IS NOT NULL"
      " UNION ALL SELECT seat, move_id FROM undone_ids WHERE room = ?",
      room, room);
  while (row.next()) ids.push_back({.seat = static_cast<int>(row.integer(0)), .id = row.text(1)});
  return ids;
}

std::vector<UndoPoint> undo_points(Database& database, RoomId room) {
  std::vector<UndoPoint> points;
  Query row =
      database.query("SELECT seat, state FROM undo_points WHERE room = ? ORDER BY seq", room);
  while (row.next()) points.push_back({static_cast<int>(row.integer(0)), row.text(1)});
  return points;
}

}  // namespace

void add_game(Database& database, RoomId room, const Opening& opening) {
  database.run("INSERT INTO games (room, seed, board, first_view) VALUES (?,?,?,?)", room,
               Bytes{opening.seed}, opening.board, opening.first_view);
  inherit(database, room);
  put_snapshot(database, room, last_seq(database, room), opening.snapshot);
  put_standing(database, room, opening.standing);
}

void add_move(Database& database, RoomId room, const Move& move) {
  if (move.seq != last_seq(database, room) + 1) throw Error{"the move is out of sequence"};
  database.run(
      "INSERT INTO moves (room, seq, seat, move_id, move, events, view_change, undos)"
      " VALUES (?1,?2,?3,?4,?5,?6,?7, (SELECT undos FROM games WHERE room = ?1))",
      room, move.seq, move.seat, move.id, move.move, move.events, move.view_change);

  if (move.is_snapshot)
    put_snapshot(database, room, move.seq, move.state);
  else
    database.run("INSERT INTO state_changes (room, seq, change) VALUES (?,?,?)", room, move.seq,
                 move.state);

  if (move.undo_point)
    database.run("INSERT INTO undo_points (room, seq, seat, state) VALUES (?,?,?,?)", room,
                 move.seq, move.seat, *move.undo_point);
  else
    database.run("DELETE FROM undo_points WHERE room = ?", room);

  if (move.outcome)
    finish_game(database, room, *move.outcome);
  else
    put_standing(database, room, move.standing);
}

void undo_move(Database& database, RoomId room, const Undo& undo) {
  if (undo.seq != last_seq(database, room)) throw Error{"the undo is out of sequence"};
  database.run(
      "INSERT INTO undone_ids (room, seat, move_id) SELECT room, seat, move_id FROM moves"
      " WHERE room = ? AND seq = ? AND move_id IS NOT NULL",
      room, undo.seq);
  if (undo.id)
    database.run("INSERT INTO undone_ids (room, seat, move_id) VALUES (?,?,?)", room, undo.seat,
                 *undo.id);

  database.run("DELETE FROM moves WHERE room = ? AND seq = ?", room, undo.seq);
  database.run("DELETE FROM undo_points WHERE room = ? AND seq = ?", room, undo.seq);
  database.run("UPDATE games SET undos = undos + 1 WHERE room = ?", room);
  put_snapshot(database, room, undo.seq - 1, undo.snapshot);
  put_standing(database, room, undo.standing);
}

std::optional<SavedGame> find_game(Database& database, RoomId room) {
  Query row = database.query(
      "SELECT seed, seq, state, undos FROM games LEFT JOIN snapshots USING (room) WHERE room = ?",
      room);
  if (!row.next()) return std::nullopt;

  SavedGame game{
      .seed = {},
      .seq = last_seq(database, room),
      .snapshot = row.text(2),
      .state_changes = texts(
          database.query("SELECT change FROM state_changes WHERE room = ? ORDER BY seq", room)),
      .move_ids = move_ids(database, room),
      .undos = static_cast<int>(row.integer(3)),
      .undo_points = undo_points(database, room),
  };
  const Bytes seed = row.bytes(0);
  if (seed.size() != game.seed.size() || game.snapshot.empty() ||
      std::cmp_not_equal(game.seq - row.integer(1), game.state_changes.size()))
    throw Error{"the stored game is damaged"};
  std::ranges::copy(seed, game.seed.begin());
  return game;
}

std::vector<MoveEvents> events_since(Database& database, RoomId room, int first_seq) {
  std::vector<MoveEvents> moves;
  Query row = database.query(
      "SELECT seq, undos, events FROM moves WHERE room = ? AND seq >= ? ORDER BY seq", room,
      first_seq);
  while (row.next())
    moves.push_back({.seq = static_cast<int>(row.integer(0)),
                     .undos_before = static_cast<int>(row.integer(1)),
                     .events = row.text(2)});
  return moves;
}

std::optional<FinishedGame> find_finished_game(Database& database, RoomId room) {
  Query row =
      database.query("SELECT board FROM games WHERE room = ? AND finished_at IS NOT NULL", room);
  if (!row.next()) return std::nullopt;
  return FinishedGame{
      .board = row.text(0),
      .moves = texts(database.query("SELECT move FROM moves WHERE room = ? ORDER BY seq", room)),
  };
}

}  // namespace hexhold::storage
