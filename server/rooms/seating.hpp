#pragma once

// Who sits where. These work on a copy of the room, which becomes the room once it is stored, and
// throw `Refused`.

#include <optional>
#include <string_view>

#include "protocol/messages.hpp"
#include "storage/rooms.hpp"

namespace hexhold::server::seating {

Setup setup_of(const storage::Room& room);
std::optional<Seat> seat_of(const storage::Room& room, std::optional<storage::PlayerId> player);
protocol::Color color_of(const storage::Seat& seat);

/// Changes the game. Seats that it has no room for go: free ones first, then bots.
void configure(storage::Room& room, const Setup& setup);

/// Gives the player a free seat, if they have none and there is one.
void sit(storage::Room& room, const storage::Player& player);
void show_name(storage::Room& room, const storage::Player& player);
void add_bot(storage::Room& room, std::string_view level);

/// If it was the host's, the next person becomes host.
void clear(storage::Room& room, Seat seat);

/// A bot or a free seat that has the colour takes this seat's in exchange.
void set_color(storage::Room& room, Seat seat, protocol::Color color);

}  // namespace hexhold::server::seating
