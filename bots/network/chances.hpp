#pragma once

#include <array>

#include "rules/core/state.hpp"

namespace hexhold::bots {

/// Each seat's chance to win. Rivals' chances add up to less than 1, since a game may have no
/// winner. In a cooperative game every seat has the team's chance.
using Chances = std::array<double, max_seats>;

/// The network's output for each seat, and 0 for a seat that is not playing.
using Logits = std::array<double, max_seats>;

/// For rivals this is a softmax, in which "nobody wins" takes part with a logit of 0. For a team it
/// is the logistic function of the sum of its logits.
Chances chances_from(const Logits& logits, Seats playing, bool cooperative);
/// Rivals who win together share the win equally.
Chances chances_from(const Outcome& outcome, bool cooperative);

/// The logarithm of the odds that `seat` wins.
double log_odds(const Logits& logits, Seats playing, Seat seat, bool cooperative);

}  // namespace hexhold::bots
