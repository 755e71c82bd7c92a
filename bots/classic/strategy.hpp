#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::classic_bot {

/// The strategy for the classic game, from which every variant starts.
Strategy strategy();

}  // namespace hexhold::bots::classic_bot
