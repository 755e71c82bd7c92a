#include "protocol/record/board.hpp"

#include <nlohmann/json.hpp>

#include "protocol/text/fault_text.hpp"
#include "protocol/text/input_phrases.hpp"
#include "rules/maps/check.hpp"
#include "rules/maps/map_file.hpp"
#include "rules/maps/phrases.hpp"

namespace hexhold::protocol {
namespace {

/// A board's places can be read only once there is a map, and the map is made from these.
struct NamedHex {
  std::string at;
};
HEXHOLD_DATA(NamedHex, (at))

BadInput bad_board(const BoardFault& fault) {
  return BadInput(input_phrases.bad_board, text_of(fault));
}

/// A board on land has only these fields. Any other is ignored, even one that a board at sea has,
/// because older records may keep notes under such a name. An own map's `points` stay in the map.
Json land_fields_of(const Json& board) {
  if (!board.is_object()) return board;
  Json kept = Json::object();
  for (const char* field : {"hexes", "harbors", "robber", "extra"})
    if (board.contains(field)) kept[field] = board[field];
  return kept;
}

}  // namespace

SharedMap map_of_board(const Setup& setup, const Json& board) {
  std::vector<std::string> names;
  for (NamedHex& hex :
       Reader{{}}.read<std::vector<NamedHex>>(member(board, "hexes", "board"), "board.hexes")) {
    if (!axial_named(hex.at)) throw bad_board({maps::phrases.unknown_place, excerpt(hex.at)});
    names.push_back(std::move(hex.at));
  }

  const Island& island = setup.map->island;
  const auto is_on_map = [&](const std::string& name) {
    return island.hex_named(name).has_value();
  };
  if (std::ssize(names) == island.hexes().size() && std::ranges::all_of(names, is_on_map))
    return setup.map->shared_from_this();
  try {
    return maps::map_of_hexes(names);
  } catch (const BadMap& error) {
    throw bad_board(error.fault());
  }
}

Board read_board(const Setup& setup, const Json& json) {
  auto board = Reader{setup}.read<Board>(
      setup.game->info().board_carries_map ? json : land_fields_of(json), "board");
  maps::put_in_order(board);
  if (const auto fault = setup.game->board_fault(setup, board)) throw bad_board(*fault);
  return board;
}

}  // namespace hexhold::protocol
