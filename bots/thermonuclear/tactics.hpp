#pragma once

#include "bots/search/tactics.hpp"

namespace hexhold::bots::thermonuclear_bot {

/// A missile in the air, or an attack that may be rolled again, has done no damage yet, so the
/// search would never choose one. These tactics choose them by their expected gain.
class ThermonuclearTactics final : public Tactics {
 public:
  std::optional<Move> obvious_move(const State& state, Seat seat,
                                   const Moves& legal) const override;
  bool is_delayed(const State& state, const Move& move) const override;
  std::optional<Move> delayed_move(const State& state, Seat seat, const Moves& legal,
                                   const ValueFunction& value_of) const override;
};

}  // namespace hexhold::bots::thermonuclear_bot
