#pragma once

#include "protocol/json/bad_input.hpp"
#include "rules/core/game.hpp"
#include "rules/maps/map_file.hpp"

// Maps that are not built in: see docs/maps.md.
namespace hexhold::protocol {

/// The number of seats nearest to the game's usual one that the map has too, if there is one.
int usual_seats_on(const Game& game, const Map& map);

/// Moves a setup to a map, which must outlive it. Sea chooses the game's rules for the sea, if it
/// has any. Set all options first. Throws BadInput if the map does not suit the game or its seats.
Setup on_own_map(Setup setup, const Map& map);

}  // namespace hexhold::protocol
