#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::seafarers_bot {

/// Adds the steps and features of Seafarers to the strategy of the game beneath it. The caller
/// wraps that game's evaluator and tactics in SeafaringEvaluator and SeafaringTactics.
Strategy with_sea(Strategy strategy);

/// The bots sail for sites, bonuses and fog.
Strategy strategy();

}  // namespace hexhold::bots::seafarers_bot
