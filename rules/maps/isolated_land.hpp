#pragma once

#include "rules/core/board/map.hpp"

namespace hexhold::maps {

/// Land and fog that gaps in the map part from the rest. Every edge of a listed hex takes a road or
/// a ship (F1, F2), so nothing else can.
struct IsolatedLand {
  Hexes unreachable;  ///< set-up may use no corner of its part
  Hexes cut_off;      ///< set-up may, but its part is not the largest of those
};

IsolatedLand isolated_land(const Map& map);

}  // namespace hexhold::maps
