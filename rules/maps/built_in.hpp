#pragma once

#include <string_view>

#include "rules/maps/map_file.hpp"

// The maps in rules/maps/files/.
namespace hexhold::maps {

/// The file with this name, for a game that changes it.
MapFile built_in_file(std::string_view name);

/// The files `name`, `name_large` and `name_huge`, as far as there are any.
std::vector<MapFile> built_in_sizes(std::string_view name);

/// The smallest of `name`, `name_large` and `name_huge` that has enough seats, or else the largest.
/// Each is made when it is first asked for.
const Map& built_in(std::string_view name, int seats);

}  // namespace hexhold::maps
