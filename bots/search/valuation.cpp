#include "bots/search/valuation.hpp"

#include "bots/network/prediction.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::bots {

ValueFunction value_function(const Strategy& strategy, const Skill& skill, Seat seat) {
  if (skill.uses_forecast)
    return [&strategy](const State& state) {
      return strategy.forecaster->value(state, strategy.forecast_networks);
    };
  if (skill.uses_network && skill.evaluator_weight > 0)
    return [&strategy, seat, weight = skill.evaluator_weight](const State& state) {
      return predict_value(strategy, state, seat) +
             (weight * strategy.evaluator->value(state, seat));
    };
  if (skill.uses_network)
    return [&strategy, seat](const State& state) { return predict_value(strategy, state, seat); };
  return [&strategy, seat](const State& state) { return strategy.evaluator->value(state, seat); };
}

Move choose_discard(State state, Seat seat, int count, const ValueFunction& value_of) {
  Goods& hand = state[seat].hand;
  const Goods before = hand;
  const auto value_without = [&](const Goods& card) {
    hand -= card;
    const double value = value_of(state);
    hand += card;
    return value;
  };
  for (int i = 0; i < count; ++i)
    hand -= std::ranges::max(classic::picks_from(hand, 1), {}, value_without);
  return classic::Discard{before - hand};
}

}  // namespace hexhold::bots
