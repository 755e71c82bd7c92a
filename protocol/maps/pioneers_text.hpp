#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/json/bad_input.hpp"
#include "rules/core/board/map.hpp"

// The syntax of Pioneers' .game files. pioneers.hpp gives them their meaning.
namespace hexhold::protocol::pioneers {

/// A keyword's line. Its words are in lower case, and `rest` is what follows the keyword, as
/// written.
struct Line {
  int number = 0;
  std::string keyword;
  std::vector<std::string> values;
  std::string rest;

  /// Both throw BadInput.
  std::vector<int> numbers() const;
  int only_number() const;
};

struct Cell {
  int line = 0;
  Axial at;
  Terrain terrain = Terrain::sea;
  int sequence = 0;  ///< where a land hex comes in the laying of the chits
  bool is_pinned = false;
  bool has_pirate = false;
  std::optional<char> harbor;
  std::size_t facing = 0;  ///< anticlockwise from the east
};

struct GameFile {
  std::map<std::string, Line, std::less<>> settings;
  std::vector<Cell> cells;
  std::vector<Line> no_setup;
};

inline constexpr int grid_size = 32;

/// Odd rows lie half a hex to the east.
constexpr Axial grid_place(int column, int row) { return {column - (row / 2), row}; }

BadInput fault_in_line(int line, const Text& cause);

/// Throws BadInput.
GameFile parse_game_file(std::string_view text, std::size_t most_hexes);

}  // namespace hexhold::protocol::pioneers
