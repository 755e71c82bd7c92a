#pragma once

#include "bots/bot.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {

using bots::Level;

inline Move choice(const Scene& game, Seat seat, Level level = Level::normal,
                   const bots::Memory& memory = {}) {
  SeededRandom random{1};
  return bots::choose(game.state, seat, level, memory, random);
}

}  // namespace hexhold::test
