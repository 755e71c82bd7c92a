#pragma once

#include "rules/core/board/fault.hpp"
#include "rules/core/board/map.hpp"

// What maps and the boards of uploaded records must be like.
namespace hexhold::maps {

constexpr bool is_hex_number(int number) { return number >= 2 && number <= 12 && number != 7; }

/// Whether an edge has one of `land` on one side, and on the other one of `sea` or the map's end.
bool is_coast(const Island::EdgeInfo& edge, const Hexes& land, const Hexes& sea);

/// The `start` of a map with sea. The games on land ignore it.
std::optional<Hexes> start_in_force(const Map& map);

/// Sorts the lists whose order means nothing, so that equal boards compare equal.
void put_in_order(Board& board);

/// Checks a board that is in order, and may have only these terrains. Any mix of them will do.
std::optional<BoardFault> board_fault(const Island& island, const Board& board, Terrains terrains);

}  // namespace hexhold::maps
