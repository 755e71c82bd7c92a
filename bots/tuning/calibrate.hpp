#pragma once

#include "bots/bot.hpp"
#include "bots/tuning/options.hpp"

namespace hexhold::bots {

/// Plays games, sorts the estimates of `win_chances` into ten bins, and prints how often the seats
/// in each bin went on to win. It also prints how often a move without luck made the estimate jump.
void calibrate(const Game& game, const TuningOptions& options, Level level, Random& random);

}  // namespace hexhold::bots
