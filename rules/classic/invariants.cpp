#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

Fault broken_card_invariant(const State& state, const Stock& stock) {
  Goods goods = state.bank;
  Cards cards = state.deck;
  cards += state.removed;
  for (const Player& player : state.players) {
    if (!player.hand.covers({})) return "a hand is in debt";
    for (const Card card : all_cards)
      if (player.fresh[card] < 0 || player.fresh[card] > player.cards[card])
        return "a seat has bought cards that it does not hold";
    goods += player.hand;
    cards += player.cards;
    cards += player.played;
  }
  if (!state.bank.covers({})) return "the bank is in debt";
  if (goods != stock.bank) return "resources are not conserved";
  if (cards != stock.deck) return "development cards are not conserved";

  for (const Seat seat : state.seats() - state.playing)
    if (!state[seat].hand.empty() || !state[seat].cards.empty())
      return "a seat that is out holds cards";
  return std::nullopt;
}

Fault broken_piece_invariant(const State& state) {
  int pieces = 0;
  for (const Seat seat : state.seats()) {
    const Player& player = state[seat];
    const Supply left = rules(state).supply(state, seat);
    if (left.roads < 0 || left.settlements < 0 || left.cities < 0)
      return "a seat has more pieces than its supply";
    if (player.road_length != trail_length(state, seat)) return "a road length is stale";
    if (player.harbors != state.find_harbors(seat)) return "a seat's harbours are stale";
    pieces += player.roads.size() + player.settlements.size() + player.cities.size();
  }
  const Corners buildings = state.buildings();
  if (pieces != state.roads().size() + buildings.size()) return "two pieces share a place";

  const Hexes land = state.board.land();
  if ((buildings - state.island->corners_of(land)).any() ||
      (state.roads() - state.island->edges_of(land)).any())
    return "a piece stands in the sea";
  if (state.board.robber && !land.has(*state.board.robber)) return "the robber stands in the sea";
  if (!rules(state).allows_adjacent_buildings(state) &&
      state.island->neighbours_of(buildings).meets(buildings))
    return "two buildings are one edge apart";
  return std::nullopt;
}

}  // namespace

bool Classic::allows_adjacent_buildings(const State& /*state*/) const { return false; }

Fault Classic::broken_invariant(const State& state) const {
  if (Fault broken = broken_card_invariant(state, stock(state))) return broken;
  if (Fault broken = broken_piece_invariant(state)) return broken;
  for (const auto holder : {state.longest_road, state.largest_army})
    if (holder && !state.playing.has(*holder)) return "a seat that is out holds an award";
  return std::nullopt;
}

}  // namespace hexhold::classic
