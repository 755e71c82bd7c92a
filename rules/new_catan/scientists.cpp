#include "rules/new_catan/new_catan.hpp"
#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {
namespace {

using classic::cannot_pay;
using classic::Item;
using classic::rules;

/// A hex or an outpost with this many buildings takes no more at short distance.
constexpr int crowd = 3;

constexpr Prices free_road_price{{.brick = 1}};
constexpr Prices free_card_price{{.ore = 1}};

constexpr Refusal no_pieces{"no_pieces", phrases.no_settlement_piece};

bool is_odd(int count) { return count % 2 == 1; }

Goods settlement_price(const State& state, Seat seat) {
  return rules(state).prices(state, seat, Item::settlement).front();
}

Corners without_infiltrator(const State& state, Corners corners) {
  const auto infiltrator = colony(state).infiltrator;
  return infiltrator ? corners - *infiltrator : corners;
}

Corners convertible(const State& state, Seat seat) {
  return without_infiltrator(state, state[seat].settlements & colony(state).free_settlements);
}

/// Where a settlement could stand but for the distance rule: not in the middle of a gap.
Corners vacant_corners(const State& state) {
  static const Corners ashore = planet().corners_of(planet().hexes());
  return without_infiltrator(state, ashore - state.buildings());
}

bool is_crowded(const State& state, Corner corner) {
  const Corners counted = true_buildings(state);
  for (const Hex hex : planet()[corner].hexes)
    if ((planet()[hex].corners & counted).size() >= crowd) return true;
  return (outposts(state).outpost_at(corner) & counted).size() >= crowd;
}

Corners short_distance_sites(const State& state, Seat seat) {
  if (classic::supply_of(state[seat]).settlements == 0) return {};
  const Corners close = vacant_corners(state) & planet().neighbours_of(state.buildings());
  Corners sites;
  for (const Corner corner : planet().ends_of(state[seat].roads) & close)
    if (!is_crowded(state, corner)) sites.add(corner);
  return sites;
}

void list_short_distance(const State& state, Seat seat, Moves& moves) {
  const Goods price = settlement_price(state, seat);
  if (!state[seat].hand.covers(price)) return;
  for (const Corner corner : short_distance_sites(state, seat))
    for (const Good extra : resources)
      if (state[seat].hand[extra] > price[extra])
        moves.emplace_back(BuildAtShortDistance{corner, extra});
}

}  // namespace

const Prices& NewCatan::prices(const State& state, Seat seat, Item item) const {
  const Player& player = state[seat];
  if (item == Item::road && can_use(state, seat, Benefit::free_roads) &&
      is_odd(player.roads.size()))
    return free_road_price;
  if (item == Item::card && can_use(state, seat, Benefit::free_development) &&
      is_odd(player.cards.total() + player.played.total()))
    return free_card_price;
  return Classic::prices(state, seat, item);
}

Corners NewCatan::open_corners(const State& state) const {
  return Classic::open_corners(state) & vacant_corners(state);
}

Corners NewCatan::city_sites(const State& state, Seat seat) const {
  return Classic::city_sites(state, seat) - colony(state).free_settlements -
         planet().neighbours_of(state[seat].cities);
}

bool has_scientists_site(const State& state, Seat seat) {
  return convertible(state, seat).any() ||
         (owns(state, seat, Benefit::short_distance) && short_distance_sites(state, seat).any());
}

void list_scientists_builds(const State& state, Seat seat, Moves& moves) {
  const Goods& hand = state[seat].hand;
  if (can_use(state, seat, Benefit::free_settlements) && hand.covers(free_settlement_price))
    classic::list_each<BuildFreeSettlement>(rules(state).settlement_sites(state, seat), moves);
  if (const Corners sites = convertible(state, seat);
      sites.any() && hand.covers(settlement_price(state, seat)))
    classic::list_each<ConvertFreeSettlement>(sites, moves);
  if (can_use(state, seat, Benefit::short_distance)) list_short_distance(state, seat, moves);
}

std::optional<Refusal> BuildFreeSettlement::refusal_if_unlisted(const State& state, Seat seat) {
  if (const std::optional<Refusal> refused =
          benefit_refusal(state, seat, Benefit::free_settlements))
    return refused;
  if (classic::supply_of(state[seat]).settlements == 0) return no_pieces;
  if (!state[seat].hand.covers(free_settlement_price)) return cannot_pay;
  return classic::no_settlement_site;
}

void BuildFreeSettlement::perform(Play& play, Seat seat) const {
  classic::pay(play, seat, free_settlement_price);
  play[seat].settlements.add(corner);
  play.state().update_derived(seat);
  colony(play).free_settlements.add(corner);
  play.emit(everyone, FreeSettlementBuilt{seat, corner});
  classic::measure_cut_roads(play, seat, corner);
}

std::optional<Refusal> ConvertFreeSettlement::refusal_if_unlisted(const State& state, Seat seat) {
  if (!state[seat].settlements.meets(colony(state).free_settlements))
    return Refusal{"no_site", phrases.no_free_settlement};
  if (convertible(state, seat).empty()) return Refusal{"no_site", phrases.conversion_blocked};
  return cannot_pay;
}

void ConvertFreeSettlement::perform(Play& play, Seat seat) const {
  classic::buy(play, seat, Item::settlement);
  colony(play).free_settlements.remove(corner);
  play.emit(everyone, FreeSettlementConverted{seat, corner});
}

std::optional<Refusal> BuildAtShortDistance::refusal_if_unlisted(const State& state, Seat seat) {
  if (const std::optional<Refusal> refused = benefit_refusal(state, seat, Benefit::short_distance))
    return refused;
  if (classic::supply_of(state[seat]).settlements == 0) return no_pieces;
  if (short_distance_sites(state, seat).any())
    return Refusal{"cannot_pay", phrases.short_distance_price};
  return Refusal{"no_site", phrases.no_short_distance_site};
}

void BuildAtShortDistance::perform(Play& play, Seat seat) const {
  colony(play).used.add(Benefit::short_distance);
  classic::pay(play, seat, settlement_price(play.state(), seat) + Goods::of(pay));
  play.emit(everyone, BenefitUsed{seat, Benefit::short_distance});
  classic::place_settlement(play, seat, corner);
}

}  // namespace hexhold::new_catan
