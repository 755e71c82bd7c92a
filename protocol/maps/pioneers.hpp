#pragma once

#include <vector>

#include "protocol/json/bad_input.hpp"
#include "rules/maps/map_file.hpp"

namespace hexhold::protocol {

/// Turns the text of a .game file of Pioneers into a map, and adds all that ours can't hold to
/// `left_out`. It does not check the map as a whole. Throws BadInput.
maps::MapFile import_pioneers(std::string_view text, std::size_t most_hexes,
                              std::vector<Text>& left_out);

}  // namespace hexhold::protocol
