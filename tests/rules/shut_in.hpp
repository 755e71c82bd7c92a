#pragma once

#include "tests/support/scene.hpp"

namespace hexhold::test {

inline constexpr Name red_home = "1,-2,N", blue_home = "-1,2,S";

/// A game of three in which red has a settlement and blue a city. Orange has left, and its roads
/// shut both in. Only the deck and red's upgrade keep it from a stalemate.
inline void shut_in(Scene& game) {
  game.settlement(red, red_home).city(blue, blue_home);
  game.roads(orange, {"1,-3,S", red_home, "2,-3,S"}).roads(orange, {"-2,3,N", blue_home, "-1,3,N"});
  game.state.playing.remove(orange);
}

inline Scene shut_in_classic(Staging staging = {}) {
  staging.seats = 3;
  Scene game{classic::game(), staging};
  shut_in(game);
  return game;
}

/// Gives red a place for one road, which leads to no site.
inline Edge open_dead_end(Scene& game) {
  const Edge edge = game.edge("1,-3,S", red_home);
  game.state[orange].roads.remove(edge);
  game.roads(orange, {"0,-2,N", "1,-3,S", "0,-1,N"});
  return edge;
}

}  // namespace hexhold::test
