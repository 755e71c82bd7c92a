#pragma once

#include "bots/search/tactics.hpp"

namespace hexhold::bots::cities_knights_bot {

/// Plays by rules of thumb the three cards whose gain the search would miss: the Alchemist, the
/// Merchant Fleet and the Commercial Harbour.
class KnightsTactics : public Tactics {
 public:
  std::optional<Move> obvious_move(const State& state, Seat seat,
                                   const Moves& legal) const override;
  void shortlist(const State& state, Seat seat, const Evaluator& evaluator,
                 Moves& moves) const override;
  bool is_delayed(const State& state, const Move& move) const override;
  std::optional<Move> delayed_move(const State& state, Seat seat, const Moves& legal,
                                   const ValueFunction& value_of) const override;
};

}  // namespace hexhold::bots::cities_knights_bot
