#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots::escape_bot {

/// The bots play for the whole team, so they give away a card that a team-mate needs more.
Strategy strategy();

}  // namespace hexhold::bots::escape_bot
