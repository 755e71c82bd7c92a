#include "bots/escape/evaluator.hpp"

#include <bit>
#include <cmath>

#include "bots/escape/assessment.hpp"
#include "rules/escape/actions.hpp"

namespace hexhold::bots::escape_bot {

using namespace escape;
using ParameterArray = std::array<double, sizeof(Parameters) / sizeof(double)>;

EscapeEvaluator::EscapeEvaluator(const Parameters& parameters)
    : TunableEvaluator(escape::game()), parameters_(parameters) {}

double EscapeEvaluator::value(const State& state, Seat /*seat*/) const {
  constexpr double win = 1e6;
  if (state.outcome) return state.outcome->winners.any() ? win : -win;

  const Assessment assessment{state, parameters_, yields()};
  double sum = assessment.position_value();
  for (const Seat mate : state.seats()) sum += assessment.hand_value(mate);
  return sum;
}

std::vector<double> EscapeEvaluator::parameters() const {
  const auto values = std::bit_cast<ParameterArray>(parameters_);
  return {values.begin(), values.end()};
}

std::unique_ptr<Evaluator> EscapeEvaluator::with_parameters(std::span<const double> values) const {
  ParameterArray array{};
  std::copy_n(values.begin(), array.size(), array.begin());
  return std::make_unique<EscapeEvaluator>(std::bit_cast<Parameters>(array));
}

// A loss scores by the cards that were still missing, so that the tuner learns from it too.
double EscapeEvaluator::fitness(const State& end) const {
  constexpr double narrowest_loss = 0.6;
  constexpr double cards_to_halve = 8;
  if (end.outcome && end.outcome->winners.any()) return 1;

  int missing = 3 * manuals_in_deck(end);
  for (const Good good : resources) {
    if (progress(end).stocked.has(good)) continue;
    int held = 0;
    for (const Player& player : end.players) held += player.hand[good];
    missing += 2 + std::max(0, hold_size - held);
  }
  return narrowest_loss * std::exp2(-missing / cards_to_halve);
}

}  // namespace hexhold::bots::escape_bot
