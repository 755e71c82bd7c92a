#include "server/rooms/situation.hpp"

namespace hexhold::server {

Situation situation_of(const Table& table) {
  const Match& match = *table.match();
  return {table.stored_room(), match.state(), match.moves(), match.undoer(), table.is_too_long()};
}

Situation situation_after(const Table& table, const Change& change) {
  const storage::Room& room = change.room ? *change.room : table.stored_room();
  const Match& match = change.new_match ? *change.new_match : *table.match();
  const bool is_too_long = table.is_too_long();
  if (change.undo)
    return {room, *change.undo->state, match.moves() - 1, match.undoer(1), is_too_long};
  if (change.moves.empty())
    return {room, match.state(), match.moves(), match.undoer(), is_too_long};

  const PreparedMove& last = change.moves.back();
  const Viewer undoer =
      last.stored.can_undo ? Viewer{static_cast<Seat>(last.stored.seat)} : std::nullopt;
  return {room, *last.state, last.stored.number, undoer, is_too_long};
}

}  // namespace hexhold::server
