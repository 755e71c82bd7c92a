#pragma once

#include "rules/maps/map_file.hpp"
#include "rules/reflect/describe.hpp"

// The fields of a map's file, for its reader and for the answers that hold a map.
namespace hexhold::maps {

HEXHOLD_DATA(HexEntry, (at, terrain, number, pool))
HEXHOLD_DATA(PoolEntry, (terrains, numbers, automatic))
HEXHOLD_DATA(HarborEntry, (edge, trade))
HEXHOLD_DATA(MapFile,
             (format, version, name, min_seats, max_seats, hexes, pools, spiral, harbors,
              harbor_pool, automatic_harbors, robber, pirate, start, regions, bonus, points, fog))

}  // namespace hexhold::maps
