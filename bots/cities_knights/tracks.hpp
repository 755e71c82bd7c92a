#pragma once

#include "bots/evaluation/evaluator.hpp"
#include "rules/cities_knights/actions.hpp"

// What commodities and city improvements are worth, in victory points.
namespace hexhold::bots::cities_knights_bot {

using PerTrack = std::array<double, cities_knights::tracks.size()>;

/// How many of each commodity a seat's cities earn in 36 rolls.
PerTrack commodity_income(const Evaluator& evaluator, const State& state, Seat seat);
/// The value of that income, which is less on a track with little left to win.
double commodity_income_value(const Evaluator& evaluator, const State& state, Seat seat);
/// The value of a seat's levels, and of its place in each race for a metropolis. It leaves out the
/// points that are in the score.
double levels_value(const State& state, Seat seat);
/// The share of the next level's gain that the commodities in a seat's hand have.
double savings_value(const State& state, Seat seat, cities_knights::Track track);

}  // namespace hexhold::bots::cities_knights_bot
