#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots {

/// Each seat's portrait as it would be if the turn ended now. Changing what is in a portrait, or
/// its order, means tuning every game's weights again.
Portraits portray(const Judge& judge, const State& state);

}  // namespace hexhold::bots
