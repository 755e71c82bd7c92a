#include "bots/cities_knights/evaluator.hpp"

#include "bots/cities_knights/hand.hpp"
#include "bots/cities_knights/invasion.hpp"
#include "bots/cities_knights/tracks.hpp"

namespace hexhold::bots::cities_knights_bot {
namespace {

using namespace cities_knights;

// These are in victory points, unless they are called a share.
namespace weight {
constexpr double strength = 0.17;         // each step of a knight's strength
constexpr double active_strength = 0.07;  // the same again, while it is active
constexpr double active_knight = 0.03;
constexpr double guarded_pip = 0.003;
constexpr double wall = 0.12;
constexpr double merchant_may_leave = 0.45;  // The next Merchant takes its point away.
constexpr double card = 0.045;
constexpr double over_limit = 0.06, card_over_limit = 0.06;
// These count against a seat, as a mean over its rivals.
constexpr double rival_invasion = 0.35;  // a share
constexpr double rival_card = 0.09, rival_progress_card = 0.2, rival_road = 0.12;
}  // namespace weight

double knights_value(const State& state, Seat seat) {
  double sum = 0;
  for (const Knight& knight : expansion(state)[seat].knights) {
    sum += weight::strength * knight.strength;
    if (knight.active) sum += weight::active_knight + (weight::active_strength * knight.strength);
  }
  return sum;
}

}  // namespace

int guarded_pips(const State& state, Seat seat, const Corners& knights) {
  const Island& island = *state.island;
  return state.board.pips(island.hexes_at(knights) & island.hexes_at(state[seat].buildings()));
}

double KnightsEvaluator::value(const State& state, Seat seat) const {
  double sum = Evaluator::value(state, seat);
  if (state.outcome || !state.playing.has(seat)) return sum;

  const Invasion invasion{state};
  const Seats rivals = state.playing - seat;
  for (const Seat rival : rivals) {
    const Player& player = state[rival];
    sum -= ((weight::rival_invasion * invasion.expected_value(rival)) +
            (weight::rival_card * player.hand.cards()) +
            (weight::rival_progress_card * player.cards.total()) +
            (weight::rival_road * player.roads.size())) /
           std::max(rivals.size(), 3);
  }
  return sum + invasion.value(seat) +
         (weight::guarded_pip * guarded_pips(state, seat, knights_of(state, seat)));
}

double KnightsEvaluator::public_value(const State& state, Seat seat) const {
  const ExpansionState& now = expansion(state);
  const bool has_merchant = now.merchant && now.merchant->seat == seat;
  return Evaluator::public_value(state, seat) + commodity_income_value(*this, state, seat) +
         levels_value(state, seat) + knights_value(state, seat) +
         (weight::wall * static_cast<double>(now[seat].walls.size())) -
         (has_merchant ? weight::merchant_may_leave : 0);
}

double KnightsEvaluator::hand_value(const State& state, Seat seat) const {
  const Player& player = state[seat];
  const int cards = player.hand.cards();
  double sum =
      (weight::card * cards) + plan_of(state, seat).value + progress_cards_value(player.cards);
  for (const Track track : tracks) sum += savings_value(state, seat, track);

  const int excess = cards - classic::rules(state).discard_limit(state, seat).value_or(cards);
  return excess > 0 ? sum - weight::over_limit - (weight::card_over_limit * excess) : sum;
}

// A Merchant Fleet's rate ends with the turn.
Goods KnightsEvaluator::lasting_rates(const State& state, Seat seat) const {
  Goods rates = classic::game().rates(state, seat);
  if (const auto& merchant = expansion(state).merchant; merchant && merchant->seat == seat)
    if (const auto resource = yield_of(state.board[merchant->hex].terrain))
      rates.add(*resource, 2 - rates[*resource]);
  return rates;
}

}  // namespace hexhold::bots::cities_knights_bot
