#pragma once

#include <string>
#include <vector>

#include "protocol/json/bad_input.hpp"
#include "rules/maps/map_file.hpp"

namespace hexhold::protocol {

/// Reads UTF-8 text, with keys and words in any letter case, and adds the fields that it does not
/// know to `left_out`. It checks each value, but not the map as a whole. Throws BadInput.
maps::MapFile read_map(std::string_view text, std::size_t most_hexes, std::vector<Text>& left_out);

/// Writes a hex, a pool or a harbour to a line, and leaves out what is empty.
std::string write_map(const maps::MapFile& file);

}  // namespace hexhold::protocol
