#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::solitaire_bot {

/// The bot treats the robber as a clock, which a knight in hand stops for one 7.
Strategy strategy();

}  // namespace hexhold::bots::solitaire_bot
