#pragma once

#include "rules/maps/map_file.hpp"

namespace hexhold::maps {

/// Fills each automatic list that does not add up to its hexes or harbours, and leaves all others.
/// It uses no luck, and takes any file, however faulty. See docs/maps.md for what it chooses.
void fill_automatic_pools(MapFile& file);

}  // namespace hexhold::maps
