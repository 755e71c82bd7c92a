#include "server/review/coach/own_moves.hpp"

#include <ranges>

#include "server/review/holders.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

bool OwnMoves::has(Seat seat, int move) const {
  const storage::Holder then = holder_of_move(room_, seat, move);
  const storage::Holder last = holder_at(room_, seat, room_.history.size());
  // A person may have changed their name in between.
  const bool is_same_holder = last.player ? then.player == last.player : then == last;
  return is_same_holder && !timed_out_.contains(move) && !had_stand_in(seat, move);
}

bool OwnMoves::had_stand_in(Seat seat, int move) const {
  using protocol::SeatEventKind;
  for (const storage::SeatEvent& event : room_.history | std::views::reverse) {
    if (event.seat != static_cast<int>(seat) || event.moves >= move) continue;
    const auto kind = from_word<SeatEventKind>(event.kind);
    return kind == SeatEventKind::bot_stepped_in || kind == SeatEventKind::missed_deadline;
  }
  return false;
}

}  // namespace hexhold::server
