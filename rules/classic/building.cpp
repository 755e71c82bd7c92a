#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

void buy(Play& play, Seat seat, Item item) {
  pay(play, seat, affordable_price(play.state(), seat, item).value());
}

Obstacle build_obstacle(const State& state, Seat seat, Item item, int pieces_left,
                        Refusal no_site) {
  if (pieces_left == 0) return Refusal{"no_pieces", "You have none of those pieces left."};
  if (!affordable_price(state, seat, item)) return cannot_pay;
  return no_site;
}

}  // namespace

Prices Classic::prices(const State& /*state*/, Seat /*seat*/, Item item) const {
  switch (item) {
    case Item::road: return {{.lumber = 1, .brick = 1}};
    case Item::settlement: return {{.lumber = 1, .brick = 1, .wool = 1, .grain = 1}};
    case Item::city: return {{.grain = 2, .ore = 3}};
    case Item::card: return {{.wool = 1, .grain = 1, .ore = 1}};
  }
  return {};
}

Corners Classic::open_corners(const State& state) const {
  const Corners taken = state.buildings();
  return state.island->corners() - taken - state.island->neighbours_of(taken);
}

Edges Classic::road_sites(const State& state, Seat seat) const {
  const Player& player = state[seat];
  if (supply_of(player).roads == 0) return {};
  return edges_leading_on(state, player.roads, player.buildings(), blocking(state, seat));
}

Corners Classic::settlement_sites(const State& state, Seat seat) const {
  if (supply_of(state[seat]).settlements == 0) return {};
  return state.island->ends_of(state[seat].roads) & open_corners(state);
}

Corners Classic::city_sites(const State& state, Seat seat) const {
  return supply_of(state[seat]).cities == 0 ? Corners{} : state[seat].settlements;
}

Supply supply_of(const Player& player) {
  return {full_supply.roads - player.roads.size(),
          full_supply.settlements - player.settlements.size(),
          full_supply.cities - player.cities.size()};
}

std::optional<Goods> affordable_price(const State& state, Seat seat, Item item) {
  for (const Goods& price : rules(state).prices(state, seat, item))
    if (state[seat].hand.covers(price)) return price;
  return std::nullopt;
}

Edges edges_leading_on(const State& state, Edges roads, Corners buildings, Corners blocked) {
  const Corners starts = buildings | (state.island->ends_of(roads) - blocked);
  return state.island->edges_at(starts) - state.roads();
}

void place_road(Play& play, Seat seat, Edge edge) {
  // Only a game whose `road_sites` offers a taken edge builds over a road.
  if (const auto owner = play.state().owner(edge)) {
    remove_road(play, *owner, edge);
    measure_roads(play, {*owner}, RoadChange::Cause::lost);
  }
  play[seat].roads.add(edge);
  play.tell(everyone, RoadBuilt{seat, edge});
  measure_roads(play, {seat}, RoadChange::Cause::lengthened);
}

void place_settlement(Play& play, Seat seat, Corner corner) {
  play[seat].settlements.add(corner);
  play.tell(everyone, SettlementBuilt{seat, corner});

  const State& state = play.state();
  Seats crossed;
  for (const Seat other : state.seats() - seat)
    if (state[other].roads.meets((*state.island)[corner].edges)) crossed.add(other);
  measure_roads(play, crossed, RoadChange::Cause::cut);
}

void place_city(Play& play, Seat seat, Corner corner) {
  play[seat].settlements.remove(corner);
  play[seat].cities.add(corner);
  play.tell(everyone, CityBuilt{seat, corner});
}

void list_builds(const State& state, Seat seat, Moves& moves) {
  const Classic& game = rules(state);
  if (affordable_price(state, seat, Item::road))
    list_each<BuildRoad>(game.road_sites(state, seat), moves);
  if (affordable_price(state, seat, Item::settlement))
    list_each<BuildSettlement>(game.settlement_sites(state, seat), moves);
  if (affordable_price(state, seat, Item::city))
    list_each<BuildCity>(game.city_sites(state, seat), moves);
}

Obstacle BuildRoad::obstacle(const State& state, Seat seat) {
  return build_obstacle(state, seat, Item::road, supply_of(state[seat]).roads,
                        {"no_site", "There is no room for a road of yours."});
}

void BuildRoad::perform(Play& play, Seat seat) const {
  buy(play, seat, Item::road);
  place_road(play, seat, edge);
}

Obstacle BuildSettlement::obstacle(const State& state, Seat seat) {
  return build_obstacle(
      state, seat, Item::settlement, supply_of(state[seat]).settlements,
      {"no_site", "First build a road to a free corner, two edges from every building."});
}

void BuildSettlement::perform(Play& play, Seat seat) const {
  buy(play, seat, Item::settlement);
  place_settlement(play, seat, corner);
}

Obstacle BuildCity::obstacle(const State& state, Seat seat) {
  return build_obstacle(state, seat, Item::city, supply_of(state[seat]).cities,
                        {"no_site", "You have no settlement that can become a city."});
}

void BuildCity::perform(Play& play, Seat seat) const {
  buy(play, seat, Item::city);
  place_city(play, seat, corner);
}

}  // namespace hexhold::classic
