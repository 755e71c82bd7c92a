#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/core/board/map.hpp"

namespace hexhold::maps {

// A map as its file spells it: see docs/maps.md. The fields are in the order of the file's keys,
// because the build turns the built-in files into initialisers.

struct HexEntry {
  Word at;
  std::optional<Word> terrain;
  std::optional<int> number;
  std::optional<int> pool;  ///< the one that deals what is left out
};

struct PoolEntry {
  std::vector<Word> terrains;
  std::vector<int> numbers;
  std::optional<bool> automatic;  ///< whether its lists are made to suit its hexes
};

struct HarborEntry {
  Word edge;
  std::optional<Word> trade;
};

struct MapFile {
  Word format = "hexhold-map";
  int version = 1;
  std::optional<std::string> name;
  int min_seats = 2, max_seats = 4;
  std::vector<HexEntry> hexes;
  std::vector<PoolEntry> pools;
  bool spiral = false;
  std::vector<HarborEntry> harbors;
  std::vector<Word> harbor_pool;
  std::optional<bool> automatic_harbors;  ///< whether `harbor_pool` is made to suit the harbours
  std::optional<Word> robber, pirate;
  std::vector<Word> start;
  std::vector<std::vector<Word>> regions;
  std::optional<int> bonus, points;
  PoolEntry fog;
};

/// Checks a file and makes its map, or throws BadMap. For `split`, see Island.
SharedMap make_map(const MapFile& file, const std::vector<std::string>& split = {});

/// The map of a board that no file describes. It has these hexes, and nothing to deal. Throws
/// BadMap.
SharedMap map_of_hexes(const std::vector<std::string>& names);

}  // namespace hexhold::maps
