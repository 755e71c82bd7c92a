#pragma once

#include <memory>
#include <vector>

#include "rules/core/board/board.hpp"
#include "rules/core/board/island.hpp"

namespace hexhold {

/// Terrains and numbers that are shuffled among some hexes.
struct Pool {
  Hexes take_terrain;  ///< the hexes that are dealt one of `terrains`
  Hexes take_number;   ///< those that are dealt one of `numbers`, if their terrain takes one
  std::vector<Terrain> terrains;
  std::vector<std::uint8_t> numbers;
};

/// What boards are dealt from. It never changes once made: see rules/maps/.
///
/// A State only points at its map. The built-in maps last for ever, but any other must be kept by
/// whoever keeps the State, with `shared_from_this`.
struct Map : std::enable_shared_from_this<Map> {
  explicit Map(Island graph) : island(std::move(graph)) {}

  Island island;
  int min_seats = 1, max_seats = hexhold::max_seats;
  /// All that is not dealt. A hex whose terrain is dealt stands in it as a desert.
  Board fixed;
  std::vector<Pool> pools;
  bool spiral = false;               ///< whether the pools list their numbers for a spiral (C1)
  std::vector<Edge> harbor_sites;    ///< each is dealt one of `harbors`
  std::vector<HarborTrade> harbors;  ///< those left over go to coasts picked at random

  bool seats(int count) const { return count >= min_seats && count <= max_seats; }

  /// How many hexes have this terrain, on any board that is dealt.
  int count(Terrain terrain) const {
    Hexes pinned = fixed.of(terrain);
    std::ptrdiff_t dealt = 0;
    for (const Pool& pool : pools) {
      pinned -= pool.take_terrain;
      dealt += std::ranges::count(pool.terrains, terrain);
    }
    return pinned.size() + static_cast<int>(dealt);
  }
  bool has_sea() const { return count(Terrain::sea) > 0; }
};

using SharedMap = std::shared_ptr<const Map>;

}  // namespace hexhold
