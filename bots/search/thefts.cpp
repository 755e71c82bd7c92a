#include "bots/search/thefts.hpp"

#include "bots/search/tactics.hpp"

namespace hexhold::bots {

int cards_from(const State& state, Seat seat, Hex hex) {
  const Corners& beside = (*state.island)[hex].corners;
  const Player& player = state[seat];
  return (player.settlements & beside).size() + (2 * (player.cities & beside).size());
}

int robbed_income(const State& state, Seat seat, Hex hex) {
  return state.board[hex].pips() * cards_from(state, seat, hex);
}

void shortlist_robber(const State& state, Seat thief, Moves& moves) {
  if (!includes<classic::MoveRobber>(moves)) return;
  keep_most_harmful<classic::MoveRobber>(state, thief, 2, moves, [&](Seat robbed, Hex hex) {
    return robbed_income(state, robbed, hex);
  });
}

}  // namespace hexhold::bots
