#pragma once

// Who held each seat, and when. An entry names the holder *until* its event, so a seat that never
// changed hands needs none, and a holder who is renamed keeps all their moves.

#include <optional>
#include <vector>

#include "protocol/wire/message_parts.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// Notes an event after so many moves. Call it before the seat is changed.
void add_seat_event(storage::Room& room, protocol::SeatEventKind kind, Seat seat, int moves);

/// After an undo, events that followed the undone move come to stand after the one before it.
void rewind_history(storage::Room& room, int moves);

/// Who held the seat when the history had `length` entries.
storage::Holder holder_at(const storage::Room& room, Seat seat, std::size_t length);

/// The seat that was last taken from this player and given to someone else.
std::optional<Seat> lost_seat_of(const storage::Room& room, storage::PlayerId player);

/// In a branch, the player who held the seat in the position that it plays on from.
std::optional<storage::PlayerId> player_before_fork(const storage::Room& room, Seat seat);

/// The history of a branch that plays on after so many moves. It ends with the fork.
std::vector<storage::SeatEvent> history_of_branch(const storage::Room& played, int moves);

std::vector<protocol::SeatEvent> describe_history(const storage::Room& room);

}  // namespace hexhold::server
