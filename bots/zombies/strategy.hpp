#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::zombies_bot {

/// The bots avoid the hordes, and steer them towards their rivals.
Strategy strategy();

}  // namespace hexhold::bots::zombies_bot
