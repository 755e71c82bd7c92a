#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "bots/memory.hpp"

namespace hexhold::bots {

enum class Level : std::uint8_t { random, easy, normal, hard };

std::span<const Level> levels();
std::string_view name_of(Level level);
std::optional<Level> level_named(std::string_view name);

/// An offer that `seat` can answer now and has not, or null.
const Offer* unanswered_offer(const State& state, Seat seat);
/// An offer of the seat's own that it could withdraw now, or null.
const Offer* offer_to_close(const State& state, Seat seat);

/// Who of `seats` a bot should move for next, if any: one that has an offer to answer comes
/// before one that the game waits for, so that nobody's offer is outrun.
std::optional<Seat> next_to_move(const State& state, Seats seats);

/// A legal move for a seat that `next_to_move` named. It reads nothing that the seat can't see,
/// and touches nothing but its arguments, so any thread may call it. `memory` must have been told
/// of this turn's moves at least, or the bot may repeat an offer.
Move choose(const State& state, Seat seat, Level level, const Memory& memory, Random& random);

}  // namespace hexhold::bots
