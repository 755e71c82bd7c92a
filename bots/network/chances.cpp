#include "bots/network/chances.hpp"

#include <cmath>
#include <numeric>

namespace hexhold::bots {
namespace {

double team_logit(const Logits& logits) {
  return std::accumulate(logits.begin(), logits.end(), 0.0);
}

/// The softmax's denominator over these seats and "nobody wins".
double sum_of_exponentials(const Logits& logits, Seats seats) {
  double sum = 1;
  for (const Seat seat : seats) sum += std::exp(logits[index(seat)]);
  return sum;
}

}  // namespace

Chances chances_from(const Logits& logits, Seats playing, bool cooperative) {
  Chances chances{};
  if (cooperative) {
    const double odds = std::exp(team_logit(logits));
    for (const Seat seat : playing) chances[index(seat)] = odds / (1 + odds);
  } else {
    const double sum = sum_of_exponentials(logits, playing);
    for (const Seat seat : playing) chances[index(seat)] = std::exp(logits[index(seat)]) / sum;
  }
  return chances;
}

Chances chances_from(const Outcome& outcome, bool cooperative) {
  Chances chances{};
  for (const Seat seat : outcome.winners)
    chances[index(seat)] = cooperative ? 1 : 1.0 / outcome.winners.size();
  return chances;
}

double log_odds(const Logits& logits, Seats playing, Seat seat, bool cooperative) {
  if (cooperative) return team_logit(logits);
  return logits[index(seat)] - std::log(sum_of_exponentials(logits, playing - seat));
}

}  // namespace hexhold::bots
