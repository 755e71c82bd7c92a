#include "rules/thermonuclear/actions.hpp"

// What building costs, where it may be done, and Longest Road: T4, T6 to T8 and T23.
namespace hexhold::thermonuclear {
namespace {

using classic::Item;
using classic::RoadChange;

constexpr Prices settlement_price{{.lumber = 1, .brick = 1, .wool = 1}};
constexpr Prices city_price{{.grain = 3, .ore = 1}};

/// The corners from which a seat's roads lead to one of its buildings.
Corners supplied_corners(const State& state, Seat seat) {
  return state.island->reach(state[seat].buildings(), state[seat].roads);
}

Edges supplied_roads(const State& state, Seat seat) {
  return state[seat].roads & state.island->edges_at(supplied_corners(state, seat));
}

bool is_flooded(const State& state) { return state.board.of(Terrain::sea).any(); }

/// The terrorist's hex, if it is on the board.
Hexes terrorised(const State& state) {
  const auto terrorist = state.board.robber;
  return terrorist && in_armageddon(state) ? Hexes{*terrorist} : Hexes{};
}

}  // namespace

const Prices& Thermonuclear::prices(const State& state, Seat seat, Item item) const {
  if (in_classic_game(state) || item == Item::road || item == Item::card)
    return Classic::prices(state, seat, item);
  return item == Item::settlement ? settlement_price : city_price;
}

bool Thermonuclear::might_buy(const State& state, Seat seat) const {
  return Classic::might_buy(state, seat) ||
         (!in_classic_game(state) && state[seat].hand.cards() >= missile_price.cards());
}

Edges orphaned_roads(const State& state) {
  Edges orphans = state.roads();
  for (const Seat seat : state.seats()) orphans -= supplied_roads(state, seat);
  return orphans;
}

Edges Thermonuclear::road_sites(const State& state, Seat seat) const {
  if (!in_armageddon(state)) return Classic::road_sites(state, seat);
  if (state[seat].roads.size() == classic::full_supply.roads) return {};

  const Island& island = *state.island;
  const Corners starts = supplied_corners(state, seat) - blockers(state, seat);
  Edges sites = island.edges_at(starts) - state[seat].roads - island.edges_of(terrorised(state));
  if (is_flooded(state)) sites &= island.edges_of(state.board.land());
  for (const Seat other : state.seats() - seat)
    if (state[other].roads.meets(sites)) sites -= supplied_roads(state, other);
  return sites;
}

Corners Thermonuclear::settlement_sites(const State& state, Seat seat) const {
  const Corners sites = Classic::settlement_sites(state, seat);
  if (sites.empty() || !in_armageddon(state)) return sites;
  return (sites & supplied_corners(state, seat)) - state.island->corners_of(terrorised(state));
}

Corners Thermonuclear::city_sites(const State& state, Seat seat) const {
  return Classic::city_sites(state, seat) - state.island->corners_of(terrorised(state));
}

Corners Thermonuclear::open_corners(const State& state) const {
  const Corners open = Classic::open_corners(state);
  return is_flooded(state) ? open & state.island->corners_of(state.board.land()) : open;
}

std::optional<Seat> Thermonuclear::road_holder(const State& state, RoadChange change) const {
  const auto holder = state.longest_road;
  const bool holder_cut =
      holder && change.cause == RoadChange::Cause::cut && change.seats.has(*holder);
  if (!in_armageddon(state) || !holder || !state.playing.has(*holder) || holder_cut)
    return Classic::road_holder(state, change);

  const Seats longest = classic::road_leaders(state);
  const bool overtaken = change.cause == RoadChange::Cause::lengthened && longest == change.seats;
  return overtaken ? longest.front() : holder;
}

void judge_road_after_disaster(Play& play, const Players& before) {
  State& state = play.state();
  // Revision 1: the holder kept the award however the roads were lost.
  if (state.setup.revision < 2) return;

  const auto holder = state.longest_road;
  if (!holder || state[*holder].road_length >= before[index(*holder)].road_length) return;
  classic::move_award(
      play, "longest_road", state.longest_road,
      classic::rules(state).road_holder(state, {RoadChange::Cause::cut, {*holder}}));
}

}  // namespace hexhold::thermonuclear
