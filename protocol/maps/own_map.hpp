#pragma once

#include <string_view>
#include <vector>

#include "protocol/json/bad_input.hpp"
#include "rules/core/game.hpp"
#include "rules/maps/map_file.hpp"

// Maps that are not built in: see docs/maps.md.
namespace hexhold::protocol {

/// The limit holds both for the file and for its unpacked text.
inline constexpr std::size_t max_map_bytes = std::size_t{256} << 10U;

struct LoadedMap {
  maps::MapFile file;
  SharedMap map;
  /// A sentence for each thing that the file had and the map has not.
  std::vector<Text> left_out;
};

/// Reads our JSON or a .game file of Pioneers, saved in any of the ways that a record may be.
/// Throws BadInput unless some game can be played on the map.
LoadedMap read_map_file(std::string_view bytes);

/// The number of seats nearest to the game's usual one that the map has too, if there is one.
int usual_seats_on(const Game& game, const Map& map);

/// Moves a setup to a map, which must outlive it. Sea chooses the game's rules for the sea, if it
/// has any. Set all options first. Throws BadInput if the map does not suit the game or its seats.
Setup on_own_map(Setup setup, const Map& map);

}  // namespace hexhold::protocol
