#include "storage/tables/games/recent_moves.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace hexhold::storage {

namespace {

using RowId = std::int64_t;

struct MoveRow {
  RecentMove move;
  RowId previous = 0;
};

MoveRow read_move_row(Database& database, RowId id, RoomId room, int number) {
  Query row = database.query(
      "SELECT seat, move_id, undos, move, events, view_change, state_change, can_undo, previous"
      " FROM recent_moves WHERE id = ? AND room = ? AND seq = ?",
      id, room, number);
  if (!row.next()) report_damaged_game();
  return {{{.number = number,
            .seat = static_cast<int>(row.integer(0)),
            .id = row.optional_text(1),
            .undos_before = static_cast<int>(row.integer(2)),
            .move = row.text(3),
            .events = row.text(4),
            .view_change = row.text(5)},
           row.text(6),
           row.integer(7) != 0},
          row.integer(8)};
}

/// Changes a running game's number of moves. Throws if it is not what the caller expects.
void update_standing(Database& database, RoomId room, int from, int to, RowId last_row,
                     const SeatStatus& status) {
  database.run(
      "UPDATE standings SET moves = ?, last_row = ?, waiting = ?, playing = ?,"
      " moved_at = unixepoch() WHERE room = ? AND moves = ?",
      to, last_row, as_integer(status.waiting), as_integer(status.playing), room, from);
  if (database.rows_changed() == 0) throw Error{"the move is out of sequence"};
}

void delete_unneeded_rows(Database& database, RowId after, RowId last) {
  database.run(
      "DELETE FROM recent_moves WHERE id > ? AND id <= ? AND NOT EXISTS"
      " (SELECT 1 FROM standings WHERE standings.room = recent_moves.room AND packed < seq)",
      after, last);
}

/// Looks at the next so many rows. At the table's end, the next sweep starts from its beginning.
void sweep_rows(Database& database, int rows) {
  RowId after = 0;
  if (Query row = database.query("SELECT after_row FROM sweep"); row.next()) after = row.integer(0);

  std::optional<RowId> last;
  if (Query row = database.query(
          "SELECT id FROM recent_moves WHERE id > ? ORDER BY id LIMIT 1 OFFSET ?", after, rows);
      row.next())
    last = row.integer(0);

  delete_unneeded_rows(database, after, last.value_or(INT64_MAX));
  database.run("UPDATE sweep SET after_row = ?", last.value_or(0));
}

}  // namespace

void report_damaged_game() { throw Error{"the stored game is damaged"}; }

void push_recent_move(Database& database, RoomId room, const RecentMove& move,
                      const SeatStatus& after) {
  database.run(
      "INSERT INTO recent_moves (previous, room, seq, seat, move_id, undos, can_undo, move, events,"
      "  view_change, state_change)"
      " VALUES ((SELECT last_row FROM standings WHERE room = ?1), ?1,?,?,?,?,?,?,?,?,?)",
      room, move.number, move.seat, move.id, move.undos_before, move.can_undo, move.move,
      move.events, move.view_change, move.state_change);
  update_standing(database, room, move.number - 1, move.number, database.last_inserted_id(), after);
}

RecentMove pop_recent_move(Database& database, RoomId room, int number, const SeatStatus& after) {
  RowId id = 0;
  if (Query standing = database.query(
          "SELECT last_row FROM standings WHERE room = ? AND moves = ? AND packed < moves", room,
          number);
      standing.next())
    id = standing.integer(0);
  else
    throw Error{"the move cannot be undone"};

  MoveRow last = read_move_row(database, id, room, number);
  if (!last.move.can_undo) throw Error{"the move cannot be undone"};
  database.run("DELETE FROM recent_moves WHERE id = ?", id);
  update_standing(database, room, number, number - 1, last.previous, after);
  return std::move(last.move);
}

std::vector<RecentMove> read_recent_moves(Database& database, RoomId room, int first_number) {
  std::vector<RecentMove> moves;
  Query standing =
      database.query("SELECT moves, packed, last_row FROM standings WHERE room = ?", room);
  if (!standing.next()) return moves;

  const int first = std::max(first_number, static_cast<int>(standing.integer(1)) + 1);
  RowId id = standing.integer(2);
  for (int number = static_cast<int>(standing.integer(0)); number >= first; --number) {
    MoveRow row = read_move_row(database, id, room, number);
    moves.push_back(std::move(row.move));
    id = row.previous;
  }
  std::ranges::reverse(moves);
  return moves;
}

void release_recent_moves(Database& database, RoomId room, int count) {
  database.run("UPDATE standings SET packed = moves WHERE room = ?", room);
  // A sweep must outrun the table's growth, or it would never come round to the rows that it has
  // spared. A much faster one would find few rows to delete on each page, and so write more pages.
  sweep_rows(database, count + (count / 2));
}

void sweep_all_recent_moves(Database& database) { delete_unneeded_rows(database, 0, INT64_MAX); }

}  // namespace hexhold::storage
