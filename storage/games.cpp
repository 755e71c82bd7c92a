#include "storage/games.hpp"

#include <algorithm>
#include <utility>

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

void finish_game(Database& database, RoomId room, const Outcome& outcome) {
  database.run("UPDATE games SET finished_at = unixepoch(), ending = ? WHERE room = ?",
               outcome.reason, room);
  for (const int seat : outcome.winners)
    database.run("INSERT INTO winners (room, seat) VALUES (?,?)", room, seat);
}

std::vector<MoveId> move_ids(Database& database, RoomId room) {
  std::vector<MoveId> ids;
  Query row = database.query(
      "SELECT seat, move_id FROM moves WHERE room = ? AND move_id IS NOT NULL ORDER BY seq", room);
  while (row.next()) ids.push_back({.seat = static_cast<int>(row.integer(0)), .id = row.text(1)});
  return ids;
}

}  // namespace

void add_game(Database& database, RoomId room, const Opening& opening) {
  database.run("INSERT INTO games (room, seed, board, first_view) VALUES (?,?,?,?)", room,
               Bytes{opening.seed}, opening.board, opening.first_view);
  put_snapshot(database, room, 0, opening.snapshot);
}

void add_move(Database& database, RoomId room, const Move& move) {
  if (move.seq != last_seq(database, room) + 1) throw Error{"the move is out of sequence"};
  database.run(
      "INSERT INTO moves (room, seq, seat, move_id, move, events, view_change)"
      " VALUES (?,?,?,?,?,?,?)",
      room, move.seq, move.seat, move.id, move.move, move.events, move.view_change);

  if (move.is_snapshot)
    put_snapshot(database, room, move.seq, move.state);
  else
    database.run("INSERT INTO state_changes (room, seq, change) VALUES (?,?,?)", room, move.seq,
                 move.state);

  if (move.outcome) finish_game(database, room, *move.outcome);
}

std::optional<SavedGame> find_game(Database& database, RoomId room) {
  Query row = database.query(
      "SELECT seed, seq, state FROM games LEFT JOIN snapshots USING (room) WHERE room = ?", room);
  if (!row.next()) return std::nullopt;

  SavedGame game{
      .seed = {},
      .seq = last_seq(database, room),
      .snapshot = row.text(2),
      .state_changes = texts(
          database.query("SELECT change FROM state_changes WHERE room = ? ORDER BY seq", room)),
      .move_ids = move_ids(database, room),
  };
  const Bytes seed = row.bytes(0);
  if (seed.size() != game.seed.size() || game.snapshot.empty() ||
      std::cmp_not_equal(game.seq - row.integer(1), game.state_changes.size()))
    throw Error{"the stored game is damaged"};
  std::ranges::copy(seed, game.seed.begin());
  return game;
}

std::vector<std::string> events_since(Database& database, RoomId room, int first_seq) {
  return texts(database.query("SELECT events FROM moves WHERE room = ? AND seq >= ? ORDER BY seq",
                              room, first_seq));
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
