#include "bots/win_chances.hpp"

#include "bots/catalog.hpp"
#include "bots/network/prediction.hpp"
#include "bots/search/beam_search.hpp"
#include "bots/search/decision.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

/// A turn that involves luck is played out this many times.
constexpr int playouts = 6;

/// Plays on until the next roll, the end of the turn, or the next seat's placement in set-up.
/// Returns whether luck had a part in it.
bool play_out_turn(State& state, const Strategy& strategy, Random& random) {
  Skill skill = strategy.hard;
  skill.budget.samples = 1;
  skill.makes_offers = false;

  const Seat placing = state.turn.seat;
  Chance chance{random};
  state.offers.clear();
  while (!state.outcome && (state.turn.number > 0 || state.turn.seat == placing)) {
    const Seat seat = waiting(state).front();
    const Move move = decide({&state, 1}, seat, strategy, skill, {}, random);
    if (is_pass(move)) break;
    apply_legal(state, seat, move, chance);
  }
  return !chance.draws().empty();
}

}  // namespace

// The network was trained on positions between turns. Cards about to be spent and missiles still in
// the air would mislead it, so the turn is played out first.
Chances win_chances(const State& state, Random& random) {
  const Strategy& strategy = strategy_of(state.game());
  Chances mean{};
  for (int playout = 0; playout < playouts; ++playout) {
    State end_of_turn = state;
    const bool involved_luck = play_out_turn(end_of_turn, strategy, random);
    const Chances chances = predict_chances(strategy, end_of_turn);
    if (!involved_luck && playout == 0) return chances;
    for (const Seat seat : state.seats()) mean[index(seat)] += chances[index(seat)] / playouts;
  }
  return mean;
}

}  // namespace hexhold::bots
