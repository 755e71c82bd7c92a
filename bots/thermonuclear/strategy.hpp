#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::thermonuclear_bot {

/// The bots choose their attacks by the expected damage, and turn on whoever has declared victory.
Strategy strategy();

}  // namespace hexhold::bots::thermonuclear_bot
