#pragma once

#include <optional>

#include "rules/core/values/goods.hpp"
#include "rules/reflect/box.hpp"

namespace hexhold {

/// The first five yield the resources in the order of Good. Those after `sea` are added by one game
/// or another. Land that sinks becomes `sea`.
enum class Terrain : std::uint8_t {
  forest,
  hills,
  pasture,
  fields,
  mountains,
  desert,
  sea,
  starship,
  lake,
  gold,
  fog
};
HEXHOLD_ENUM(Terrain, forest, hills, pasture, fields, mountains, desert, sea, starship, lake, gold,
             fog)

using Terrains = Set<Terrain, std::uint16_t>;

/// Fog is neither land nor sea (F33).
constexpr bool is_land(Terrain terrain) {
  return terrain != Terrain::sea && terrain != Terrain::fog;
}

constexpr bool takes_number(Terrain terrain) {
  return terrain <= Terrain::mountains || terrain == Terrain::gold;
}

constexpr std::optional<Good> yield_of(Terrain terrain) {
  if (terrain > Terrain::mountains) return std::nullopt;
  return static_cast<Good>(terrain);
}

struct Tile {
  Hex at{};
  Terrain terrain = Terrain::desert;
  std::optional<std::uint8_t> number;

  /// In how many of the 36 rolls it produces.
  constexpr int pips() const {
    if (!number) return 0;
    return *number < 7 ? *number - 1 : 13 - *number;
  }
};
HEXHOLD_DATA(Tile, (at, terrain, number))

/// What a harbour takes: one resource at 2:1, in the order of Good, or any at 3:1.
enum class HarborTrade : std::uint8_t { lumber, brick, wool, grain, ore, any };
HEXHOLD_ENUM(HarborTrade, lumber, brick, wool, grain, ore, any)

using HarborTrades = Set<HarborTrade, std::uint8_t>;

struct Harbor {
  Edge edge{};
  HarborTrade trade = HarborTrade::any;
};
HEXHOLD_DATA(Harbor, (edge, trade))

/// What is still hidden under the fog. The order means nothing, so both lists are kept sorted.
struct FogPool {
  List<Terrain, max_hexes> terrains;
  List<std::uint8_t, max_hexes> numbers;
};
HEXHOLD_DATA(FogPool, (terrains, numbers))

inline constexpr std::size_t max_harbors = 24;
inline constexpr std::size_t max_regions = 16;
using Regions = List<Hexes, max_regions>;

/// What lies on the map, apart from the players' pieces. All of a game's opening luck is in it.
struct Board {
  List<Tile, max_hexes> hexes;  ///< in the order of Hex
  List<Harbor, max_harbors> harbors;
  std::optional<Hex> robber;
  Extra extra;

  // Only a game with ships has these.
  std::optional<Hex> pirate;
  std::optional<Hexes> start;      ///< where set-up may go; left out: all the land
  std::optional<Regions> regions;  ///< left out: each island is one
  std::optional<Count> bonus;      ///< for a first settlement in a region
  std::optional<Count> points;     ///< to win, unless a house rule says otherwise
  std::optional<FogPool> fog;

  Tile& operator[](Hex hex) { return hexes[index(hex)]; }
  const Tile& operator[](Hex hex) const { return hexes[index(hex)]; }

  template <class Predicate>
  Hexes where(Predicate matches) const {
    Hexes found;
#pragma GCC unroll 4
    for (const Tile& tile : hexes)
      if (matches(tile)) found.add(tile.at);
    return found;
  }
  Hexes land() const {
    return where([](const Tile& tile) { return is_land(tile.terrain); });
  }
  Hexes of(Terrain terrain) const {
    return where([&](const Tile& tile) { return tile.terrain == terrain; });
  }
  Hexes numbered() const {
    return where([](const Tile& tile) { return tile.number.has_value(); });
  }
  Hexes showing(int number) const {
    return where([shown = static_cast<std::uint8_t>(number)](const Tile& tile) {
      return tile.number == shown;
    });
  }
  int pips(const Hexes& around) const {
    int sum = 0;
    for (const Hex hex : around) sum += (*this)[hex].pips();
    return sum;
  }
};
HEXHOLD_DATA(Board, (hexes, harbors, robber, extra, pirate, start, regions, bonus, points, fog))

}  // namespace hexhold
