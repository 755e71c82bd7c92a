#pragma once

#include <span>

#include "bots/memory.hpp"
#include "bots/strategy.hpp"

namespace hexhold::bots {

/// Guesses the cards that `seat` can't see, and decides on the guesses alone.
Move guess_and_decide(const State& state, Seat seat, const Strategy& strategy, const Skill& skill,
                      const Memory& memory, Random& random);

/// A move for `seat`, given positions that differ only in what it can't see.
Move decide(std::span<const State> guesses, Seat seat, const Strategy& strategy, const Skill& skill,
            const Memory& memory, Random& random);

}  // namespace hexhold::bots
