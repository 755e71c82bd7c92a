#pragma once

#include "rules/escape/actions.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {

// The corners of the middle hex, clockwise from its top.
inline constexpr Name top = "0,0,N", upper_right = "1,-1,S", lower_right = "0,1,N",
                      bottom = "0,0,S", lower_left = "-1,1,N", upper_left = "0,-1,S";

/// A game of Escape with the starship on the middle hex.
inline Scene escape_scene(const Staging& staging = {}) {
  Scene game{escape::game(), staging};
  Board& board = game.state.board;
  Tile& middle = board[game.hex("0,0")];
  Tile& ship = board[board.of(escape::starship).front()];
  std::swap(ship.terrain, middle.terrain);
  std::swap(ship.number, middle.number);
  return game;
}

inline escape::EscapeView escape_view(const Scene& game) {
  return game.view(std::nullopt).extra.as<escape::EscapeView>();
}

/// Plays the rest of the round quietly. `luck` is for the Horseman's step.
inline Scene& finish_round(Scene& game, const Draws& luck = {}) {
  const auto last = static_cast<Seat>(game.state.setup.seats - 1);
  return game.skip_to(last).roll_nothing(last).play(last, classic::EndTurn{}, luck);
}

}  // namespace hexhold::test
