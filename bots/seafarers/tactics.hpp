#pragma once

#include "bots/search/tactics.hpp"

namespace hexhold::bots::seafarers_bot {

/// Replaces the open form for gold with the best picks.
void fill_in_gold(const State& state, Seat seat, const Evaluator& evaluator, Moves& moves);
/// Keeps the roads and ships that lead to a good site, to fog, or to the Longest Trade Route.
void shortlist_routes(const State& state, Seat seat, const Evaluator& evaluator, Moves& moves);
/// Keeps the ships' moves that lift fog, and the best of the others that gain anything.
void shortlist_ship_moves(const State& state, Seat seat, const Evaluator& evaluator, Moves& moves);
/// Keeps the most harmful places for the robber and the pirate, for each victim.
void shortlist_thefts(const State& state, Seat seat, Moves& moves);

/// Adds the sea to the tactics `Base`. A map of a hundred hexes has too many moves to search all.
template <class Base>
class SeafaringTactics : public Base {
 public:
  void shortlist(const State& state, Seat seat, const Evaluator& evaluator,
                 Moves& moves) const override {
    Base::shortlist(state, seat, evaluator, moves);
    fill_in_gold(state, seat, evaluator, moves);
    shortlist_routes(state, seat, evaluator, moves);
    shortlist_ship_moves(state, seat, evaluator, moves);
    shortlist_thefts(state, seat, moves);
  }
};

}  // namespace hexhold::bots::seafarers_bot
