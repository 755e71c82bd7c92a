#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots::zombies_bot {

/// Fears the hordes beside its buildings, and wishes them on its rivals.
class ZombiesJudge final : public Judge {
 public:
  double holdings(const State& state, Seat seat) const override;
  double bonus(const State& state, Seat seat, Corner corner) const override;
  std::optional<Move> obvious(const State& state, Seat seat, const Moves& moves) const override;
  bool completes_move(const Step& step) const override;
  Transfers transfers(const Event& event) const override;
  void add_traits(const State& state, Portraits& portraits) const override;
};

}  // namespace hexhold::bots::zombies_bot
