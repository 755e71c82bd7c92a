#pragma once

#include "rules/core/game.hpp"

namespace hexhold::bots {

struct Strategy;

/// Throws std::logic_error for a game that catalog.cpp does not list.
const Strategy& strategy_of(const Game& game);

/// Whether all seats win or lose together.
bool is_cooperative(const Game& game);

}  // namespace hexhold::bots
