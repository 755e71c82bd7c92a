#include "rules/classic/actions.hpp"
#include "rules/classic/phrases.hpp"

namespace hexhold::classic {
namespace {

/// In the order of Item.
constexpr std::array price_list{
    Prices{{.lumber = 1, .brick = 1}}, Prices{{.lumber = 1, .brick = 1, .wool = 1, .grain = 1}},
    Prices{{.grain = 2, .ore = 3}}, Prices{{.wool = 1, .grain = 1, .ore = 1}}};

/// The first of an item's prices that the seat can pay, or null.
inline const Goods* affordable_price(const State& state, Seat seat, Item item) {
  for (const Goods& price : rules(state).prices(state, seat, item))
    if (state[seat].hand.covers(price)) return &price;
  return nullptr;
}

bool can_pay(const State& state, Seat seat, Item item) {
  return affordable_price(state, seat, item) != nullptr;
}

std::optional<Refusal> build_refusal(const State& state, Seat seat, Item item, int pieces_left,
                                     Refusal no_site) {
  if (pieces_left <= 0) return Refusal{"no_pieces", phrases.no_pieces};
  if (!can_pay(state, seat, item)) return cannot_pay;
  return no_site;
}

}  // namespace

const Prices& Classic::prices(const State& /*state*/, Seat /*seat*/, Item item) const {
  return price_list[index(item)];
}

Supply Classic::supply(const State& state, Seat seat) const { return supply_of(state[seat]); }

Corners Classic::open_corners(const State& state) const {
  const Corners taken = state.buildings();
  return state.island->corners() - taken - state.island->neighbours_of(taken);
}

Edges Classic::road_sites(const State& state, Seat seat) const {
  const Player& player = state[seat];
  if (supply_of(player).roads == 0) return {};
  const Corners passable = state.island->ends_of(player.roads) - blockers(state, seat);
  return state.island->edges_at(player.buildings() | passable) - state.roads();
}

Corners Classic::settlement_sites(const State& state, Seat seat) const {
  if (supply_of(state[seat]).settlements <= 0) return {};
  return state.island->ends_of(routes(state, seat).all()) & open_corners(state);
}

Corners Classic::city_sites(const State& state, Seat seat) const {
  const Corners& settlements = state[seat].settlements;
  return supply_of(state[seat]).cities == 0 ? Corners{} : settlements;
}

Corners Classic::blockers(const State& state, Seat seat) const {
  return state.buildings() - state[seat].buildings();
}

Routes Classic::routes(const State& state, Seat seat) const { return {.roads = state[seat].roads}; }

void Classic::road_placed(Play& /*play*/, Seat /*seat*/, Edge /*edge*/) const {}

void Classic::settlement_placed(Play& /*play*/, Seat /*seat*/, Corner /*corner*/) const {}

void Classic::city_placed(Play& /*play*/, Seat /*seat*/, Corner /*corner*/) const {}

Edges Classic::free_route_sites(const State& state, Seat seat) const {
  return road_sites(state, seat);
}

void Classic::free_routes(const State& state, Seat seat, const Edges& edges, Moves& moves) const {
  list_each<BuildRoad>(road_sites(state, seat) & edges, moves);
}

void Classic::place_free_route(Play& play, Seat seat, const Move& move) const {
  place_road(play, seat, move.as<BuildRoad>().edge);
}

bool Classic::might_buy(const State& state, Seat seat) const {
  const auto might_pay = [&](Item item) {
    return std::ranges::any_of(prices(state, seat, item), [&](const Goods& price) {
      return state[seat].hand.cards() >= price.cards();
    });
  };
  return (might_pay(Item::road) && road_sites(state, seat).any()) ||
         (might_pay(Item::settlement) && settlement_sites(state, seat).any()) ||
         (might_pay(Item::city) && city_sites(state, seat).any()) ||
         (parameters_.has_development_cards && might_pay(Item::card) && !state.deck.empty());
}

Supply supply_of(const Player& player) {
  return {full_supply.roads - player.roads.size(),
          full_supply.settlements - player.settlements.size(),
          full_supply.cities - player.cities.size()};
}

void buy(Play& play, Seat seat, Item item) {
  const Goods* price = affordable_price(play.state(), seat, item);
  if (price == nullptr) throw std::logic_error("a seat buys what it can't pay for");
  pay(play, seat, *price);
}

void place_road(Play& play, Seat seat, Edge edge) {
  // Only a game whose `road_sites` offers a taken edge builds over a road.
  if (const auto owner = play.state().owner(edge)) {
    remove_road(play, *owner, edge);
    measure_roads(play, {*owner}, RoadChange::Cause::lost);
  }
  play[seat].roads.add(edge);
  play.emit(everyone, RoadBuilt{seat, edge});
  measure_roads(play, {seat}, RoadChange::Cause::lengthened);
  rules(play).road_placed(play, seat, edge);
}

void place_settlement(Play& play, Seat seat, Corner corner) {
  play[seat].settlements.add(corner);
  play.state().update_derived(seat);
  play.emit(everyone, SettlementBuilt{seat, corner});
  measure_cut_roads(play, seat, corner);
  rules(play).settlement_placed(play, seat, corner);
}

void place_city(Play& play, Seat seat, Corner corner) {
  play[seat].settlements.remove(corner);
  play[seat].cities.add(corner);
  play.emit(everyone, CityBuilt{seat, corner});
  rules(play).city_placed(play, seat, corner);
}

void list_builds(const State& state, Seat seat, Moves& moves) {
  const Classic& game = rules(state);
  if (can_pay(state, seat, Item::road)) list_each<BuildRoad>(game.road_sites(state, seat), moves);
  if (can_pay(state, seat, Item::settlement))
    list_each<BuildSettlement>(game.settlement_sites(state, seat), moves);
  if (can_pay(state, seat, Item::city)) list_each<BuildCity>(game.city_sites(state, seat), moves);
}

std::optional<Refusal> BuildRoad::refusal_if_unlisted(const State& state, Seat seat) {
  return build_refusal(state, seat, Item::road, supply_of(state[seat]).roads,
                       {"no_site", phrases.no_road_site});
}

void BuildRoad::perform(Play& play, Seat seat) const {
  buy(play, seat, Item::road);
  place_road(play, seat, edge);
}

std::optional<Refusal> BuildSettlement::refusal_if_unlisted(const State& state, Seat seat) {
  return build_refusal(state, seat, Item::settlement, supply_of(state[seat]).settlements,
                       no_settlement_site);
}

void BuildSettlement::perform(Play& play, Seat seat) const {
  buy(play, seat, Item::settlement);
  place_settlement(play, seat, corner);
}

std::optional<Refusal> BuildCity::refusal_if_unlisted(const State& state, Seat seat) {
  return build_refusal(state, seat, Item::city, supply_of(state[seat]).cities,
                       {"no_site", phrases.no_city_site});
}

void BuildCity::perform(Play& play, Seat seat) const {
  buy(play, seat, Item::city);
  place_city(play, seat, corner);
}

}  // namespace hexhold::classic
