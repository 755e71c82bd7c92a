#pragma once

#include "bots/seafarers/prospects.hpp"
#include "rules/seafarers/actions.hpp"

namespace hexhold::bots::seafarers_bot {

/// Adds the sea to the evaluator `Base`. The bonuses that a seat has won are in its score already,
/// and its gold fields in its income.
template <class Base>
class SeafaringEvaluator : public Base {
 public:
  using Base::Base;

  double public_value(const State& state, Seat seat) const override {
    constexpr double held_up_by_pirate = 0.25;
    const Edges waters = seafarers::pirate_waters(state);
    const bool is_held_up =
        waters.meets(seafarers::seas(state).of(seat)) && waters.meets(leading_ships(state, seat));
    return Base::public_value(state, seat) - (is_held_up ? held_up_by_pirate : 0);
  }

  SitesByDistance sites(const State& state, Seat seat, const Corners& open,
                        int max_steps) const override {
    return sites_by_land_or_sea(state, seat, open, max_steps);
  }

  double expansion_value(const State& state, Seat seat) const override {
    return Prospects{*this, state, seat}.value();
  }
};

}  // namespace hexhold::bots::seafarers_bot
