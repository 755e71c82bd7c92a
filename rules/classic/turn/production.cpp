#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

/// Seat by seat, because on a player's own map the sum may be more than Goods can count.
bool can_pay_all(Goods bank, const Shares& shares) {
  for (const Goods& owed : shares) {
    if (owed.empty()) continue;
    if (!bank.covers(owed)) return false;
    bank -= owed;
  }
  return true;
}

/// When the bank is short of a resource, a lone claimant gets what is left, and several get none.
void ration(const State& state, Good resource, Produced& produced) {
  Seats claimants;
  int owed = 0;
  for (const Seat seat : state.playing) {
    const int claim = produced.gains[index(seat)][resource];
    if (claim > 0) claimants.add(seat);
    owed += claim;
  }
  if (owed <= state.bank[resource]) return;

  const int paid = claimants.has_one() ? state.bank[resource] : 0;
  produced.withheld.add(resource, std::min(owed - paid, INT8_MAX));
  for (const Seat seat : claimants) {
    Goods& gain = produced.gains[index(seat)];
    gain.add(resource, paid - gain[resource]);
  }
}

/// By terrain: a settlement gets one card of the hex's resource, and a city two.
constexpr auto yields = [] {
  std::array<Yield, reflection::words<Terrain>.size()> all{};
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto terrain = static_cast<Terrain>(i);
    all[i].terrain = terrain;
    if (const auto resource = yield_of(terrain))
      all[i] = {terrain, Goods::of(*resource, 1), Goods::of(*resource, 2)};
  }
  return all;
}();

}  // namespace

const Yield& Classic::yield(Terrain terrain) const { return yields[index(terrain)]; }

void Classic::produce(Play& play, Dice dice) const {
  const State& state = play.state();
  const Hexes hexes = producing(state, dice.sum());
  roll_for_volcanoes(play, hexes);
  pay_out(play, harvest_of(state, hexes));
  roll_for_gold(play, hexes);
  if (dice.doubles() && doubles_picks(state) > 0)
    play.then(FreePicks{state.turn.seat, doubles_picks(state)});
}

Hexes Classic::producing(const State& state, int number) const {
  const Hexes hexes = state.board.showing(number);
  return state.board.robber ? hexes - *state.board.robber : hexes;
}

Harvest harvest_of(const State& state, Hexes hexes) {
  const std::size_t seats = state.players.size();
  Harvest harvest{hexes, Shares::sized(seats)};
  for (const Hex hex : hexes) {
    const Yield& yield = rules(state).yield(state.board[hex].terrain);
    for (const Corners::Slice beside : (*state.island)[hex].corner_slices) {
      for (std::size_t seat = 0; seat < seats; ++seat) {
        const Player& player = state.players[seat];
        Goods& owed = harvest.owed[seat];
        beside.for_each_in(player.settlements, [&] { owed += yield.settlement; });
        beside.for_each_in(player.cities, [&] { owed += yield.city; });
      }
    }
  }
  for (const Seat seat : state.seats() - state.playing) harvest.owed[index(seat)] = {};
  return harvest;
}

Shares pay_out(Play& play, const Harvest& harvest) {
  const State& state = play.state();
  Produced produced{harvest.hexes, harvest.owed};
  if (!can_pay_all(state.bank, harvest.owed))
    for (const Good resource : card_goods) ration(state, resource, produced);

  play.emit(everyone, produced);
  for (std::size_t seat = 0; seat < produced.gains.size(); ++seat)
    if (const Goods& gain = produced.gains[seat]; !gain.empty())
      play.transfer(the_bank, static_cast<Seat>(seat), gain, TransferCause::yield);
  return produced.gains;
}

void pay_starting_cards(Play& play, Seat seat, Corner corner) {
  const State& state = play.state();
  Harvest harvest{(*state.island)[corner].hexes, Shares::sized(state.players.size())};
  for (const Hex hex : harvest.hexes)
    harvest.owed[index(seat)] += rules(state).yield(state.board[hex].terrain).settlement;
  pay_out(play, harvest);
}

}  // namespace hexhold::classic
