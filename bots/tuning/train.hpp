#pragma once

#include "bots/tuning/options.hpp"
#include "rules/core/state.hpp"

namespace hexhold::bots {

/// Trains a game's network by self-play, prints its progress, and writes a weights file.
void train(const Game& game, const TuningOptions& options, Random& random);

}  // namespace hexhold::bots
