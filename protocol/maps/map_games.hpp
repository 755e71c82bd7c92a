#pragma once

#include <vector>

#include "protocol/wire/api/maps.hpp"

namespace hexhold::protocol {

MapText map_text(const Text& text);

/// Every game of the catalog, with the seats for which `on_own_map` takes the map, or why it never
/// does. The games have their standard options, and the file is one that `make_map` accepts.
std::vector<MapGame> games_on(const maps::MapFile& file);

/// If no game takes such a file, the refusal of the game that it seems to be meant for.
std::optional<Text> refusal_by_every_game(const maps::MapFile& file, const Map& map);

}  // namespace hexhold::protocol
