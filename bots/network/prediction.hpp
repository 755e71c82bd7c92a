#pragma once

#include "bots/network/chances.hpp"
#include "bots/strategy.hpp"

// What a game's network expects of a position, if the turn were to end there.
namespace hexhold::bots {

Chances predict_chances(const Strategy& strategy, const State& state);

/// The position's value for the search. It follows the seat's log odds rather than its chance,
/// because they still tell moves apart when the game is all but decided.
double predict_value(const Strategy& strategy, const State& state, Seat seat);

/// A quicker value, which is the seat's own logit. It compares moves that leave the rivals alone.
double predict_own_value(const Strategy& strategy, const State& state, Seat seat);

}  // namespace hexhold::bots
