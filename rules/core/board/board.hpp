#pragma once

#include <optional>

#include "rules/core/values/goods.hpp"
#include "rules/reflect/box.hpp"

namespace hexhold {

/// The first five yield the resources in the order of Good. `sea` is land that has sunk; `own` is
/// a game's extra terrain, which yields nothing, under the name that it gives (OwnWords).
enum class Terrain : std::uint8_t { forest, hills, pasture, fields, mountains, desert, sea, own };
HEXHOLD_ENUM(Terrain, forest, hills, pasture, fields, mountains, desert, sea, own)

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

struct Harbor {
  Edge edge{};
  HarborTrade trade = HarborTrade::any;
};
HEXHOLD_DATA(Harbor, (edge, trade))

/// What lies on the island, apart from the players' pieces. All of a game's opening luck is in it.
struct Board {
  List<Tile, max_hexes> hexes;  ///< in the order of Hex
  List<Harbor, 11> harbors;
  std::optional<Hex> robber;
  Extra extra;

  Tile& operator[](Hex hex) { return hexes[index(hex)]; }
  const Tile& operator[](Hex hex) const { return hexes[index(hex)]; }

  template <class Predicate>
  Hexes where(Predicate matches) const {
    Hexes found;
    for (const Tile& tile : hexes)
      if (matches(tile)) found.add(tile.at);
    return found;
  }
  Hexes land() const {
    return where([](const Tile& tile) { return tile.terrain != Terrain::sea; });
  }
  Hexes of(Terrain terrain) const {
    return where([&](const Tile& tile) { return tile.terrain == terrain; });
  }
  Hexes numbered() const {
    return where([](const Tile& tile) { return tile.number.has_value(); });
  }
  Hexes showing(int number) const {
    return where([&](const Tile& tile) { return tile.number == number; });
  }
  int pips(Hexes around) const {
    int sum = 0;
    for (const Hex hex : around) sum += (*this)[hex].pips();
    return sum;
  }
};
HEXHOLD_DATA(Board, (hexes, harbors, robber, extra))

}  // namespace hexhold
