#pragma once

#include "bots/network/chances.hpp"

namespace hexhold::bots {

/// Estimates each seat's chance to win from any position, with every hand known and sound play
/// from here on.
Chances win_chances(const State& state, Random& random);

}  // namespace hexhold::bots
