#pragma once

#include "bots/judge.hpp"
#include "bots/network.hpp"

namespace hexhold::bots {

// A game that is not listed is played as if it were classic.
const Judge& judge_of(const Game& game);
const Network& network_of(const Game& game);

/// Whether all seats win or lose together.
bool is_cooperative(const Game& game);

}  // namespace hexhold::bots
