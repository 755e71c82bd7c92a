#include "bots/thermonuclear/evaluator.hpp"

#include "bots/thermonuclear/aftermath.hpp"
#include "rules/thermonuclear/actions.hpp"

namespace hexhold::bots::thermonuclear_bot {
namespace {

using namespace thermonuclear;

namespace weight {
constexpr double missile_in_hand = 0.15;  // a hand that could pay for one
constexpr double irradiated = 0.1;  // the share left of a hex, which a knight or a flood may heal
constexpr double declared_lead = 1.5;  // each point that a rival must lose before it fails to win
constexpr double no_way_to_win = 3;
}  // namespace weight

}  // namespace

int winning_margin(const State& state, Seat seat) {
  int best_rival = 0;
  for (const Seat rival : state.playing - seat)
    best_rival = std::max(best_rival, state.game().score(state, rival).shown());
  return state.game().score(state, seat).shown() - best_rival - lead_to_win(state);
}

double ThermonuclearEvaluator::value(const State& state, Seat seat) const {
  double sum = Evaluator::value(state, seat);
  for (const Seat rival : (war(state).declared & state.playing) - seat)
    sum -= weight::declared_lead * std::max(0, winning_margin(state, rival) + 1);
  if (in_armageddon(state) && !can_still_win(state, seat)) sum -= weight::no_way_to_win;
  return sum;
}

double ThermonuclearEvaluator::public_value(const State& state, Seat seat) const {
  return Evaluator::public_value(state, seat) + (missile_value * state[seat].hand[missile]);
}

double ThermonuclearEvaluator::hand_value(const State& state, Seat seat) const {
  const Player& player = state[seat];
  const bool has_room = in_armageddon(state) && player.hand[missile] < missile_cap(player);
  const double saved = std::min(1.0, 1.0 * player.hand[uranium] / missile_price[uranium]);
  return Evaluator::hand_value(state, seat) +
         (has_room ? weight::missile_in_hand * saved * saved : 0);
}

double ThermonuclearEvaluator::expected_pips(const State& state, Hex hex) const {
  if (in_classic_game(state)) return Evaluator::expected_pips(state, hex);
  return state.board[hex].pips() * (war(state).irradiated.has(hex) ? weight::irradiated : 1);
}

bool ThermonuclearEvaluator::is_about_to_win(const State& state, Seat seat) const {
  if (in_classic_game(state)) return Evaluator::is_about_to_win(state, seat);
  return winning_margin(state, seat) >= -1;
}

}  // namespace hexhold::bots::thermonuclear_bot
