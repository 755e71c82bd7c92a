#pragma once

#include "bots/judge.hpp"
#include "bots/network.hpp"

namespace hexhold::bots {

/// By seat. They add up to less than 1 where nobody may win, and team-mates share theirs.
using Chances = std::array<double, max_seats>;
using Strengths = std::array<double, max_seats>;

Chances chances_from(const Strengths& strengths, Seats playing, bool as_team);
/// Shared equally among rivals who win together.
Chances chances_from(const Outcome& outcome, bool as_team);

/// What a network expects of a position, were the turn to end now.
class Forecast {
 public:
  Forecast(const Judge& judge, const Network& network) : judge_(&judge), network_(&network) {}

  Chances chances(const State& state) const;
  /// The log of the seat's odds, which still tells moves apart when the game is all but decided.
  double value(const State& state, Seat seat) const;

 private:
  Strengths strengths(const State& state) const;

  const Judge* judge_;
  const Network* network_;
};

}  // namespace hexhold::bots
