#pragma once

#include "rules/core/board/map.hpp"
#include "rules/core/chance.hpp"

namespace hexhold::maps {

/// How numbers are laid. On a map that has no spiral, `spiral` is the same as `random`.
enum class Numbering : std::uint8_t { spiral, random, balanced };

/// Deals terrains, numbers and harbours. It places no robber that the map does not place.
///
/// Seeded records are checked by dealing again, so a released map must keep drawing the same luck
/// in the same order.
Board deal(const Map& map, Numbering numbering, Random& random);

}  // namespace hexhold::maps
