#include "rules/classic/target.hpp"

#include "rules/seafarers/prospects.hpp"

namespace hexhold::seafarers {
namespace {

/// The hexes that have a number on some board.
Hexes possibly_numbered(const Map& map) {
  Hexes hexes = map.fixed.where([](const Tile& tile) { return takes_number(tile.terrain); });
  for (const Pool& pool : map.pools)
    if (std::ranges::any_of(pool.terrains, takes_number)) hexes |= pool.take_terrain;
  return hexes;
}

/// How many regions can lie away from a seat's home.
int most_foreign_regions(const Map& map) {
  if (map.fixed.regions) return static_cast<int>(map.fixed.regions->size());

  const Hexes land = classic::possible_land(map) - map.fixed.of(Terrain::fog);
  const int dry = map.island.hexes().size() - map.count(Terrain::sea) - map.count(Terrain::fog);
  if (dry < land.size()) return dry - 1;  // the sea that is dealt may part any two hexes

  int islands = 0;
  for (Hexes left = land; left.any(); ++islands) left -= map.island.joined_to({left.front()}, land);
  return islands - 1;
}

}  // namespace

bool is_start_barren(const Map& map) {
  const Island& island = map.island;
  const Corners start = island.corners_of(map.fixed.start.value_or(classic::possible_land(map)));
  // The fog beyond a set-up road gives a card (F31).
  const Corners foggy = island.corners_of(map.fixed.of(Terrain::fog));
  return !island.hexes_at(start).meets(possibly_numbered(map)) &&
         !island.neighbours_of(start).meets(foggy);
}

int most_bonus_points(const Setup& setup) {
  const int later_buildings = classic::most_buildings(setup) - classic::opening_buildings;
  return setup.map->fixed.bonus.value_or(0) *
         std::min(later_buildings, most_foreign_regions(*setup.map));
}

}  // namespace hexhold::seafarers
