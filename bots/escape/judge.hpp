#pragma once

#include "bots/climbable.hpp"
#include "bots/escape/outlook.hpp"

namespace hexhold::bots::escape_bot {

/// Judges for the whole team, so a gift that helps a team-mate more is a gain.
class EscapeJudge final : public Judge, public Climbable {
 public:
  double value(const State& state, Seat seat) const override;
  /// Nothing: a hand has worth only as a part of the team's.
  double holdings(const State& /*state*/, Seat /*seat*/) const override { return 0; }
  std::optional<Move> obvious(const State& state, Seat seat, const Moves& moves) const override;
  bool completes_move(const Step& step) const override;
  bool plays_as_team() const override { return true; }
  Transfers transfers(const Event& event) const override;
  void add_traits(const State& state, Portraits& portraits) const override;
  bool beats_network() const override { return true; }

  std::vector<double> weights() const override;
  std::unique_ptr<Judge> with(std::span<const double> weights) const override;
  double score(const State& end) const override;

 private:
  EscapeWeights weights_;
};

}  // namespace hexhold::bots::escape_bot
