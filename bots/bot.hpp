#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "rules/core/state.hpp"

namespace hexhold::bots {

enum class Level : std::uint8_t { random, normal };

std::span<const Level> levels();
std::string_view name_of(Level level);
std::optional<Level> level_named(std::string_view name);

/// An offer that `seat` can answer now and has not, or null.
const Offer* unanswered_offer(const State& state, Seat seat);

/// Who of `seats` a bot should move for next, if any: one that has an offer to answer comes
/// before one that the game waits for, so that nobody's offer is outrun.
std::optional<Seat> next_to_move(const State& state, Seats seats);

/// A legal move for a seat that `next_to_move` named. It reads nothing that the seat can't see,
/// and touches nothing but its arguments, so any thread may call it.
Move choose(const State& state, Seat seat, Level level, Random& random);

}  // namespace hexhold::bots
