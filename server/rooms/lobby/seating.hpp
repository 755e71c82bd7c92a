#pragma once

// Who sits where. The functions that change a room are given a copy, and may throw RefusalError.

#include <optional>
#include <string_view>

#include "protocol/wire/message_parts.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server::seating {

std::optional<Seat> seat_of(const storage::Room& room, std::optional<storage::PlayerId> player);
storage::Seat& at(storage::Room& room, Seat seat);

template <class Test>
Seats seats_where(const storage::Room& room, Test test) {
  Seats seats;
  for (const Seat seat : Seats::first(room.seats.size()))
    if (test(room.seats[index(seat)])) seats.add(seat);
  return seats;
}
/// The seats that a bot plays, as its own or as a stand-in for a person who is away.
Seats bot_seats(const storage::Room& room);
Seats abandon_votes(const storage::Room& room);

/// Changes the game. If it has fewer seats, free seats are dropped first, and then bots.
/// `own_map` is the copy of the map that the setup is on, unless that is built in.
void configure(storage::Room& room, const Setup& setup, storage::SharedMapCopy own_map = nullptr);

/// Gives the player a free seat, if they have none, there is one, and they were not removed. In a
/// branch that is the seat which they held before, if possible, and else one that no person held.
void take_free_seat(storage::Room& room, const storage::Player& player);
/// Gives the player this seat, in place of whoever had it.
void give(storage::Room& room, Seat seat, const storage::Player& player);
/// If the player has a seat, it gets their current name. A name that someone else at the table has
/// already is numbered, as in "Ann (2)".
void rename(storage::Room& room, const storage::Player& player);
void add_bot(storage::Room& room, std::string_view level);
/// Puts a bot with a name of its own into this seat.
void seat_bot(storage::Room& room, Seat seat, std::string_view level);
/// Has a bot play for the person in this seat, who keeps it.
void seat_stand_in(storage::Room& room, Seat seat);

/// Frees a seat. If it was the host's, the next person becomes host.
void clear(storage::Room& room, Seat seat);

/// `order` names every seat once.
void reorder(storage::Room& room, const List<Seat, max_seats>& order);

/// A bot or a free seat that has the colour takes this seat's in exchange.
void set_color(storage::Room& room, Seat seat, protocol::Color color);

}  // namespace hexhold::server::seating
