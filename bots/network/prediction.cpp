#include "bots/network/prediction.hpp"

#include <cmath>

#include "bots/stalemate.hpp"

namespace hexhold::bots {
namespace {

// A running game's value stays well below a won game's, so that a bot never puts off a sure win.
constexpr double max_running_value = 10;
constexpr double won_value = 12;

Logits predict_logits(const Strategy& strategy, const State& state) {
  const FeaturesBySeat features = strategy.features.extract(state, *strategy.evaluator);
  const Network& network = strategy.network;
  Logits logits{};
  for (const Seat seat : state.playing)
    logits[index(seat)] = network.logit(network.activations(features[index(seat)]));
  return logits;
}

}  // namespace

Chances predict_chances(const Strategy& strategy, const State& state) {
  if (state.outcome) return chances_from(*state.outcome, strategy.cooperative);
  return chances_from(predict_logits(strategy, state), state.playing, strategy.cooperative);
}

double predict_value(const Strategy& strategy, const State& state, Seat seat) {
  if (state.outcome && !has_lost_stalemate(state, seat))
    return state.outcome->winners.has(seat) ? won_value : -won_value;
  if (!state.playing.has(seat)) return -won_value;

  const double value =
      log_odds(predict_logits(strategy, state), state.playing, seat, strategy.cooperative);
  return max_running_value * std::tanh(value / max_running_value);
}

double predict_own_value(const Strategy& strategy, const State& state, Seat seat) {
  constexpr double beyond_any_logit = 100;
  if (state.outcome || !state.playing.has(seat))
    return beyond_any_logit * predict_value(strategy, state, seat);
  const FeaturesBySeat features = strategy.features.extract(state, *strategy.evaluator, {seat});
  return strategy.network.logit(strategy.network.activations(features[index(seat)]));
}

}  // namespace hexhold::bots
