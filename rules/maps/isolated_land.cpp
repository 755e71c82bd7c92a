#include "rules/maps/isolated_land.hpp"

#include "rules/maps/check.hpp"

namespace hexhold::maps {

IsolatedLand isolated_land(const Map& map) {
  const Island& island = map.island;
  const Hexes fog = map.fixed.of(Terrain::fog);
  const Hexes land = map.fixed.land();
  const Hexes start = start_in_force(map).value_or(land);
  const Corners start_corners = island.corners_of(start) - island.corners_of(fog);

  IsolatedLand isolated;
  Hexes largest;
  for (Hexes left = island.hexes(); left.any();) {
    const Hexes part = island.joined_to({left.front()}, left);
    left -= part;
    const Hexes dry = part & (land | fog);
    if (!island.corners_of(part).meets(start_corners)) {
      isolated.unreachable |= dry;
      continue;
    }
    isolated.cut_off |= dry;
    if (dry.size() > largest.size()) largest = dry;
  }
  isolated.cut_off -= largest;
  // With nowhere to start, it is set-up that is at fault.
  return largest.any() ? isolated : IsolatedLand{};
}

}  // namespace hexhold::maps
