#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

/// When the bank is short of a resource, a lone claimant gets what is left, and several get none.
void ration(const State& state, Good resource, Produced& produced) {
  Seats claimants;
  for (const Seat seat : state.playing)
    if (produced.gains[index(seat)][resource] > 0) claimants.add(seat);

  const int paid = claimants.size() == 1 ? state.bank[resource] : 0;
  for (const Seat seat : claimants) {
    Goods& gain = produced.gains[index(seat)];
    produced.withheld.add(resource, gain[resource] - paid);
    gain.add(resource, paid - gain[resource]);
  }
}

}  // namespace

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
  Harvest harvest{hexes, Shares::sized(state.players.size())};
  for (const Hex hex : hexes) {
    const auto resource = yield_of(state.board[hex].terrain);
    if (!resource) continue;
    const Corners round = (*state.island)[hex].corners;
    for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
      const Player& player = state.players[seat];
      if (!player.buildings().meets(round) || !state.playing.has(static_cast<Seat>(seat))) continue;
      const int cards = (player.settlements & round).size() + (2 * (player.cities & round).size());
      harvest.owed[seat].add(*resource, cards);
    }
  }
  return harvest;
}

Shares pay_out(Play& play, const Harvest& harvest) {
  State& state = play.state();
  Produced produced{harvest.hexes, harvest.owed};
  Goods demand;
  for (const Goods& owed : harvest.owed) demand += owed;
  if (!state.bank.covers(demand))
    for (const Good resource : resources)
      if (demand[resource] > state.bank[resource]) ration(state, resource, produced);

  state.bank -= demand - produced.withheld;
  for (std::size_t seat = 0; seat < state.players.size(); ++seat)
    state.players[seat].hand += produced.gains[seat];
  play.tell(everyone, produced);
  return produced.gains;
}

void pay_starting_cards(Play& play, Seat seat, Corner corner) {
  const State& state = play.state();
  Harvest harvest{(*state.island)[corner].hexes, Shares::sized(state.players.size())};
  for (const Hex hex : harvest.hexes)
    if (const auto resource = yield_of(state.board[hex].terrain))
      harvest.owed[index(seat)].add(*resource, 1);
  pay_out(play, harvest);
}

}  // namespace hexhold::classic
