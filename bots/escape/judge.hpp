#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots {

/// Judges for the whole team, so a gift that helps a team-mate more is a gain.
class EscapeJudge final : public Judge {
 public:
  double value(const State& state, Seat seat) const override;
  double holdings(const State& state, Seat seat) const override;
  std::optional<Move> obvious(const State& state, Seat seat, const Moves& moves) const override;
  bool completes_move(const Step& step) const override;
  bool plays_as_team() const override { return true; }
  Transfers transfers(const Event& event) const override;
  void add_traits(const State& state, Portraits& portraits) const override;
};

}  // namespace hexhold::bots
