#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots::new_catan_bot {

/// Knows what each alien benefit is worth, and that the infiltrator takes it away for a while.
class NewCatanJudge final : public Judge {
 public:
  double holdings(const State& state, Seat seat) const override;
  double bonus(const State& state, Seat seat, Corner corner) const override;
  bool completes_move(const Step& step) const override;
  Transfers transfers(const Event& event) const override;
  void add_traits(const State& state, Portraits& portraits) const override;
};

}  // namespace hexhold::bots::new_catan_bot
