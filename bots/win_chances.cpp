#include "bots/win_chances.hpp"

#include "bots/catalog.hpp"
#include "bots/levels.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

constexpr int lucky_samples = 6;

/// Plays on to the next roll, placement or end of a turn. Says whether luck had a part in it.
bool finish_turn(State& state, const Style& style, Random& random) {
  const Seat placing = state.turn.seat;
  Chance chance{random};
  state.offers.clear();
  while (!state.outcome && (state.turn.number > 0 || state.turn.seat == placing)) {
    const Seat seat = waiting(state).front();
    const Move move = think({&state, 1}, seat, style, {}, random);
    if (passes(move)) break;
    apply_legal(state, seat, move, chance);
  }
  return !chance.draws().empty();
}

}  // namespace

// The network knows positions between turns. Cards about to be spent and missiles still in the air
// would mislead it, so the turn is played out first.
Chances win_chances(const State& state, Random& random) {
  const Forecast forecast{judge_of(state.game()), network_of(state.game())};
  Style style = style_of(Level::hard, state.game());
  style.reach.samples = 1;
  style.offers_a_turn = 0;

  Chances mean{};
  for (int sample = 0; sample < lucky_samples; ++sample) {
    State rest = state;
    const bool lucky = finish_turn(rest, style, random);
    const Chances chances = forecast.chances(rest);
    if (!lucky && sample == 0) return chances;
    for (const Seat seat : state.seats()) mean[index(seat)] += chances[index(seat)] / lucky_samples;
  }
  return mean;
}

}  // namespace hexhold::bots
