#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::seafarers_bot {

/// The bots sail for sites, bonuses and fog.
Strategy strategy();

}  // namespace hexhold::bots::seafarers_bot
