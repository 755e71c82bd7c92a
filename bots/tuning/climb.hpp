#pragma once

#include "bots/tuning/tune.hpp"

namespace hexhold::bots {

/// Improves a `Climbable` judge's weights by an evolution strategy, and prints them as it goes.
void climb(const Game& game, const Tuning& tuning, Random& random);

}  // namespace hexhold::bots
