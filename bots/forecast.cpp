#include "bots/forecast.hpp"

#include <cmath>
#include <numeric>

#include "bots/painter.hpp"

namespace hexhold::bots {
namespace {

// A game that is still running never comes near one that is over, so no sure win is put off.
constexpr double undecided = 10;
constexpr double decided = 12;

double sum_of(const Strengths& strengths) {
  return std::accumulate(strengths.begin(), strengths.end(), 0.0);
}

/// The weight of these seats' winning, or nobody's, which has the strength 0.
double field(const Strengths& strengths, Seats seats) {
  double sum = 1;
  for (const Seat seat : seats) sum += std::exp(strengths[index(seat)]);
  return sum;
}

}  // namespace

Chances chances_from(const Strengths& strengths, Seats playing, bool as_team) {
  const double team = std::exp(as_team ? sum_of(strengths) : 0);
  const double all = as_team ? 1 + team : field(strengths, playing);
  Chances chances{};
  for (const Seat seat : playing)
    chances[index(seat)] = (as_team ? team : std::exp(strengths[index(seat)])) / all;
  return chances;
}

Chances chances_from(const Outcome& outcome, bool as_team) {
  Chances chances{};
  for (const Seat seat : outcome.winners)
    chances[index(seat)] = as_team ? 1 : 1.0 / outcome.winners.size();
  return chances;
}

Strengths Forecast::strengths(const State& state) const {
  const Portraits portraits = portray(*judge_, state);
  Strengths all{};
  for (const Seat seat : state.playing)
    all[index(seat)] = network_->strength(network_->hidden(portraits[index(seat)]));
  return all;
}

Chances Forecast::chances(const State& state) const {
  if (state.outcome) return chances_from(*state.outcome, judge_->plays_as_team());
  return chances_from(strengths(state), state.playing, judge_->plays_as_team());
}

double Forecast::value(const State& state, Seat seat) const {
  if (state.outcome) return state.outcome->winners.has(seat) ? decided : -decided;
  if (!state.playing.has(seat)) return -decided;

  const Strengths all = strengths(state);
  const double odds = judge_->plays_as_team()
                          ? sum_of(all)
                          : all[index(seat)] - std::log(field(all, state.playing - seat));
  return undecided * std::tanh(odds / undecided);
}

}  // namespace hexhold::bots
