#pragma once

#include "bots/bot.hpp"
#include "bots/thinker.hpp"

namespace hexhold::bots {

/// Of any level but `random`.
Style style_of(Level level, const Game& game);

/// `choose`, for a style that need not be a level's.
Move choose(const State& state, Seat seat, const Style& style, const Memory& memory,
            Random& random);

}  // namespace hexhold::bots
