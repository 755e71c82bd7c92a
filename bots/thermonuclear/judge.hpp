#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots::thermonuclear_bot {

/// Missiles in the air and attacks that may be re-rolled have done no harm yet, so looking one
/// move ahead would never choose them. This judge picks them by the harm that it expects.
class ThermonuclearJudge : public Judge {
 public:
  double value(const State& state, Seat seat) const override;
  double standing(const State& state, Seat seat) const override;
  double holdings(const State& state, Seat seat) const override;
  double yield(const State& state, Hex hex) const override;
  std::optional<Move> obvious(const State& state, Seat seat, const Moves& moves) const override;
  bool is_gamble(const State& state, const Move& move) const override;
  std::optional<Move> gamble(const State& state, Seat seat, const Moves& moves,
                             const Appraisal& appraise) const override;
  bool about_to_win(const State& state, Seat seat) const override;
  void add_traits(const State& state, Portraits& portraits) const override;
};

}  // namespace hexhold::bots::thermonuclear_bot
