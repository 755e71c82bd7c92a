#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots::solitaire_bot {

/// Knows that the robber is a clock, and that a knight in hand stops it for one seven.
class SolitaireJudge final : public Judge {
 public:
  double value(const State& state, Seat seat) const override;
  double holdings(const State& state, Seat seat) const override;
  std::optional<Move> obvious(const State& state, Seat seat, const Moves& moves) const override;
  void add_traits(const State& state, Portraits& portraits) const override;
};

}  // namespace hexhold::bots::solitaire_bot
