#pragma once

// The moves that the server makes because people have asked for them beforehand.

#include <optional>

#include "server/rooms/match/match.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// The move that ends a running game, once every person still at play has voted for it.
std::optional<SeatMove> agreed_abandonment(const storage::Room& room, const State& state);

/// The answer to an offer from someone whose offers its addressee refuses.
std::optional<SeatMove> standing_refusal(const storage::Room& room, const State& state);

}  // namespace hexhold::server
