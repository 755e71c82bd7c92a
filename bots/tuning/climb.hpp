#pragma once

#include "bots/tuning/options.hpp"
#include "rules/core/state.hpp"

namespace hexhold::bots {

/// Improves the parameters of a TunableEvaluator by hill climbing, and prints them as it goes. Each
/// step scales every parameter up or down at random, plays the same dice with that change and with
/// its opposite, and moves towards whichever did better.
void climb(const Game& game, const TuningOptions& options, Random& random);

}  // namespace hexhold::bots
