#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::cities_knights_bot {

/// The bots keep the barbarians off, race for the metropolises and play the progress cards.
Strategy strategy();
/// The same on a map of Seafarers. It has the same features, so that one network serves both.
Strategy strategy_at_sea();

}  // namespace hexhold::bots::cities_knights_bot
