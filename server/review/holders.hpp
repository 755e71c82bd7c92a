#pragma once

#include <algorithm>

#include "server/rooms/presence/seat_history.hpp"

namespace hexhold::server {

/// Who held a seat when the move with this number was made.
inline storage::Holder holder_of_move(const storage::Room& room, Seat seat, int move) {
  const auto later = std::ranges::lower_bound(room.history, move, {}, &storage::SeatEvent::moves);
  return holder_at(room, seat, static_cast<std::size_t>(later - room.history.begin()));
}

}  // namespace hexhold::server
