#pragma once

#include "bots/tuning/options.hpp"

namespace hexhold::bots {

/// Trains the networks of a game's forecaster by self-play, and writes them to
/// `options.output_path`. Throws std::runtime_error if the game has no forecaster.
void train_forecaster(const Game& game, const TuningOptions& options, Random& random);

}  // namespace hexhold::bots
