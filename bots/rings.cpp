#include "bots/rings.hpp"

#include "rules/classic/actions.hpp"

namespace hexhold::bots {

Rings rings_of(const State& state, Seat seat, Corners open, int farthest) {
  const Island& island = *state.island;
  const Player& player = state[seat];
  const Corners blocked = classic::blocking(state, seat);
  const Edges taken = state.roads();
  const int roads_left = std::min(farthest, classic::supply_of(player).roads);

  Rings rings = Rings::sized(index(farthest) + 1);
  Corners frontier = (island.ends_of(player.roads) | player.buildings()) - blocked;
  Corners reached = frontier;
  rings[0] = frontier & open;
  for (int roads = 1; roads <= roads_left; ++roads) {
    frontier = island.ends_of(island.edges_at(frontier) - taken) - reached - blocked;
    reached |= frontier;
    rings[index(roads)] = frontier & open;
  }
  return rings;
}

}  // namespace hexhold::bots
