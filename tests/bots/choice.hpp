#pragma once

#include "bots/bot.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {

/// A sanitized expert is about fifty times slower, so that build sees fewer of its decisions.
#ifdef __SANITIZE_ADDRESS__
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

using bots::Level;

inline Move choice(const Scene& game, Seat seat, Level level = Level::normal,
                   const bots::Memory& memory = {}) {
  SeededRandom random{1};
  return bots::choose(game.state, seat, level, memory, random);
}

}  // namespace hexhold::test
