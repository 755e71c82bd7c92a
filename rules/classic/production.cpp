#include "rules/classic/actions.hpp"

namespace hexhold::classic {

void Classic::produce(Play& play, Dice dice) const {
  const State& state = play.state();
  const Hexes hexes = producing(state, dice.sum());
  stir_volcanoes(play, hexes);
  pay_out(play, harvest_of(state, hexes));
  seek_gold(play, hexes);
  if (dice.doubles()) play.then(FreePicks{state.turn.seat, doubles_picks(state)});
}

Hexes Classic::producing(const State& state, int number) const {
  const Hexes hexes = state.board.showing(number);
  return state.board.robber ? hexes - *state.board.robber : hexes;
}

Harvest harvest_of(const State& state, Hexes hexes) {
  Harvest harvest{hexes};
  harvest.owed.resize(state.players.size());
  for (const Hex hex : hexes) {
    const auto resource = yield_of(state.board[hex].terrain);
    if (!resource) continue;
    const Corners round = (*state.island)[hex].corners;
    for (const Seat seat : state.built_on(round)) {
      const Player& player = state[seat];
      const int cards = (player.settlements & round).size() + (2 * (player.cities & round).size());
      harvest.owed[index(seat)].add(*resource, cards);
    }
  }
  return harvest;
}

List<Goods, max_seats> pay_out(Play& play, const Harvest& harvest) {
  State& state = play.state();
  Produced produced{harvest.hexes};
  produced.gains.resize(state.players.size());

  for (const Good resource : resources) {
    Seats claimants;
    int demand = 0;
    for (const Seat seat : state.playing) {
      const int owed = harvest.owed[index(seat)][resource];
      if (owed > 0) claimants.add(seat);
      demand += owed;
    }
    const bool nobody_gets_any = demand > state.bank[resource] && claimants.size() > 1;
    for (const Seat seat : claimants) {
      const int owed = harvest.owed[index(seat)][resource];
      const int paid = nobody_gets_any ? 0 : std::min(owed, state.bank[resource]);
      state.bank.add(resource, -paid);
      state[seat].hand.add(resource, paid);
      produced.gains[index(seat)].add(resource, paid);
      produced.withheld.add(resource, owed - paid);
    }
  }
  play.tell(everyone, produced);
  return produced.gains;
}

void pay_starting_cards(Play& play, Seat seat, Corner corner) {
  const State& state = play.state();
  Harvest harvest{(*state.island)[corner].hexes};
  harvest.owed.resize(state.players.size());
  for (const Hex hex : harvest.hexes)
    if (const auto resource = yield_of(state.board[hex].terrain))
      harvest.owed[index(seat)].add(*resource, 1);
  pay_out(play, harvest);
}

}  // namespace hexhold::classic
