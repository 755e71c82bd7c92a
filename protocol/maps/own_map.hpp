#pragma once

#include "protocol/json/bad_input.hpp"
#include "rules/core/game.hpp"
#include "rules/maps/map_file.hpp"

// Maps that are not built in: see docs/maps.md.
namespace hexhold::protocol {

/// The number of seats nearest to the game's usual one that the map has too, if there is one.
int usual_seats_on(const Game& game, const Map& map);

/// A setup only points at its map, so whoever keeps the one keeps the other.
struct OwnSetup {
  Setup setup;
  SharedMap map;  ///< as the game has adapted it
};

/// Moves a setup to the map of a file that was read as playable. Sea chooses the game's rules for
/// the sea, if it has any. Set all options first. The file's `points` replace a target that is at
/// its standard value, unless `options_json`, from which the setup was read, names the target.
/// Throws BadInput if the map does not suit the game, its seats or its target.
OwnSetup on_own_map(Setup setup, const maps::MapFile& file, std::string_view options_json = "{}");

}  // namespace hexhold::protocol
