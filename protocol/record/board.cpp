#include "protocol/record/board.hpp"

#include <nlohmann/json.hpp>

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
  const bool has_gap = fault.phrase.english.find("{}") != std::string_view::npos;
  return BadInput(input_phrases.bad_board,
                  has_gap ? Text{fault.phrase, fault.place} : Text{fault.phrase});
}

/// The record of a game on land may use the names of the sea maps' fields for notes of its own.
Json without_sea_fields(Json board) {
  if (board.is_object())
    for (const char* field : {"pirate", "start", "regions", "bonus", "points", "fog"})
      board.erase(field);
  return board;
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
      setup.game->info().board_carries_map ? json : without_sea_fields(json), "board");
  maps::put_in_order(board);
  if (const auto fault = setup.game->board_fault(setup, board)) throw bad_board(*fault);
  return board;
}

}  // namespace hexhold::protocol
