#pragma once

#include "bots/bot.hpp"

namespace hexhold::bots {

/// Plays games, sorts the estimates of `win_chances` into ten bins, and prints how often the seats
/// in each bin went on to win.
void calibrate(const Setup& setup, Level level, int games, Random& random);

}  // namespace hexhold::bots
