#pragma once

#include "bots/coach/playout.hpp"
#include "bots/network/chances.hpp"

namespace hexhold::bots {

/// The network's chances if the turn were to end here, corrected by how games really ended. The
/// bots play by the uncorrected ones.
Chances calibrated_chances(const State& state);
/// Their mean over the endings of a playout.
Chances mean_chances(const Endings& endings);

}  // namespace hexhold::bots
