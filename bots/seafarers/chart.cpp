#include "bots/seafarers/chart.hpp"

#include "rules/seafarers/actions.hpp"

namespace hexhold::bots::seafarers_bot {

using seafarers::seas;

Chart::Chart(const State& state) : state_(state) {
  const Island& island = *state.island;
  Edges beside_land;
  Edges beside_land_or_fog;
  Edges without_sea;
  for (const Tile& tile : state.board.hexes) {
    if (tile.terrain == Terrain::sea) continue;
    const Island::HexInfo& hex = island[tile.at];
    without_sea |= beside_land_or_fog & hex.edges;
    beside_land_or_fog |= hex.edges;
    if (tile.terrain == Terrain::fog) {
      fog_ |= hex.corners;
    } else {
      beside_land |= hex.edges;
      land_.add(tile.at);
    }
  }

  const Edges free = island.edges() - state.roads() - seas(state).all_ships();
  free_edges_[index(Piece::road)] = free & beside_land;
  free_edges_[index(Piece::ship)] = free - without_sea - seafarers::pirate_waters(state);
}

Corners Chart::bonus_corners(Seat seat) const {
  if (state_.board.bonus.value_or(0) == 0) return {};
  const Island& island = *state_.island;
  const Hexes settled = island.hexes_at(state_[seat].buildings());
  if (!state_.board.regions) {
    const Hexes charted = land_ - seas(state_).discovered;
    return island.corners_of(charted - island.joined_to(settled & charted, charted));
  }

  Hexes unsettled;
  for (const Hexes& region : *state_.board.regions)
    if (!region.meets(settled)) unsettled |= region;
  return island.corners_of(unsettled);
}

Rings Chart::rings(Seat seat, Piece piece, int max_steps) const {
  const Island& island = *state_.island;
  const Player& player = state_[seat];
  const bool by_ship = piece == Piece::ship;
  const Edges& placed = by_ship ? seas(state_).of(seat) : player.roads;
  // With no ship left to build, one may still be moved.
  const int supply =
      by_ship ? seafarers::ships_left(state_, seat) + 1 : classic::supply_of(player).roads;

  Corners passed = classic::rules(state_).blockers(state_, seat);
  Rings rings{(island.ends_of(placed) | player.buildings()) - passed};
  while (std::ssize(rings) <= std::min(max_steps, supply) && rings.back().any()) {
    passed |= rings.back();
    const Edges onward = island.edges_at(rings.back() - fog_) & free_edges_[index(piece)];
    rings.push_back(island.ends_of(onward) - passed);
  }
  return rings;
}

Edges Chart::first_steps(const Rings& rings, Piece piece, Corner goal, int steps) const {
  const Island& island = *state_.island;
  Edges edges;
  for (Corners reached{goal}; steps > 0; --steps) {
    const Corners nearer = rings[index(steps - 1)] - fog_;
    edges = island.edges_at(reached) & island.edges_at(nearer) & free_edges_[index(piece)];
    reached = island.ends_of(edges) & nearer;
  }
  return edges;
}

SitesByDistance sites_by_land_or_sea(const State& state, Seat seat, const Corners& open,
                                     int max_steps) {
  const Chart chart{state};
  SitesByDistance sites = SitesByDistance::sized(index(max_steps) + 1);
  for (const Piece piece : both_pieces) {
    const Rings rings = chart.rings(seat, piece, max_steps);
    for (std::size_t steps = 0; steps < rings.size(); ++steps) sites[steps] |= rings[steps];
  }

  Corners left = open;
  for (Corners& ring : sites) {
    ring &= left;
    left -= ring;
  }
  return sites;
}

Corners loose_ends(const Island& island, const Edges& pieces) {
  Corners once;
  Corners twice;
  for (const Edge piece : pieces) {
    twice |= once & island[piece].ends;
    once |= island[piece].ends;
  }
  return once - twice;
}

Edges leading_ships(const State& state, Seat seat) {
  const Edges& ships = seas(state).of(seat);
  return ships & state.island->edges_at(loose_ends(*state.island, ships) - state[seat].buildings());
}

}  // namespace hexhold::bots::seafarers_bot
