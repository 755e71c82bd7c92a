#pragma once

#include "rules/solitaire/robber.hpp"
#include "rules/solitaire/solitaire.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {

/// A solitaire game with the robber in the desert at "0,2", and a 12 on every other hex.
inline Scene alone(const Staging& staging = {}) {
  Scene game{solitaire::game(), staging};
  game.state.board[game.state.board.robber.value()].terrain = Terrain::pasture;
  game.state.board[game.state.board.robber.value()].number = 12;
  game.tile("0,2", Terrain::desert).robber("0,2");
  return game;
}

inline Scene& destroy(Scene& game, Names hexes) {
  for (const Name name : hexes) game.state.board[game.hex(name)].number.reset();
  return game;
}

inline Hexes destroyed(const Scene& game) {
  return game.view(red).extra.as<solitaire::Devastation>().destroyed;
}

}  // namespace hexhold::test
