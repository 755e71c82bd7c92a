#include "bots/evaluation/sites.hpp"

#include "rules/classic/actions.hpp"

namespace hexhold::bots {

SitesByDistance sites_by_distance(const State& state, Seat seat, Corners open, int max_roads) {
  const Island& island = *state.island;
  const Player& player = state[seat];
  const Corners blocked = classic::rules(state).blockers(state, seat);
  const Edges taken = state.roads();
  const int roads_left = std::min(max_roads, classic::supply_of(player).roads);

  SitesByDistance sites = SitesByDistance::sized(index(max_roads) + 1);
  Corners frontier = (island.ends_of(player.roads) | player.buildings()) - blocked;
  Corners reached = frontier;
  sites[0] = frontier & open;
  for (int roads = 1; roads <= roads_left; ++roads) {
    frontier = island.ends_of(island.edges_at(frontier) - taken) - reached - blocked;
    reached |= frontier;
    sites[index(roads)] = frontier & open;
  }
  return sites;
}

}  // namespace hexhold::bots
