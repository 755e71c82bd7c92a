#pragma once

#include "bots/bot.hpp"

namespace hexhold::bots {

/// Prints how often the seats that `win_chances` rated alike went on to win, in tenths.
void calibrate(const Setup& setup, Level level, int games, Random& random);

}  // namespace hexhold::bots
