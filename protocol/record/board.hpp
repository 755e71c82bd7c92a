#pragma once

#include "protocol/json/reader.hpp"

namespace hexhold::protocol {

/// The map that a board lies on: the setup's own if that has the board's hexes, or else a new one
/// that has them. Throws BadInput.
SharedMap map_of_board(const Setup& setup, const Json& board);

/// Reads and checks the board of a record, on the setup's map. Throws BadInput.
Board read_board(const Setup& setup, const Json& json);

}  // namespace hexhold::protocol
