#pragma once

#include <span>

#include "bots/memory.hpp"
#include "bots/network.hpp"
#include "bots/planner.hpp"

namespace hexhold::bots {

/// What sets one level of bot apart from another.
struct Style {
  const Judge* judge = nullptr;
  const Network* network = nullptr;  ///< values positions in place of the judge
  int guesses = 1;                   ///< at the hidden cards, each searched alike
  Reach reach;
  int notices_one_in = 1;  ///< of the places where a piece could go
  int offers_a_turn = 0;
};

/// A move for `seat`, given some guesses at the position. It never sees the true one.
Move think(std::span<const State> guesses, Seat seat, const Style& style, const Memory& memory,
           Random& random);

}  // namespace hexhold::bots
