#pragma once

#include "rules/maps/map_file.hpp"

namespace hexhold::maps {

/// A sound file with the outline of the standard island, moved so that its centre is "0,0". Nothing
/// if it has another outline. It loses the fields that only a game with ships reads.
std::optional<MapFile> as_standard_island(MapFile file);

}  // namespace hexhold::maps
