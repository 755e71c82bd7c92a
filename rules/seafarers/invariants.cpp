#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {

Fault broken_sea_invariant(const State& state) {
  const Island& island = *state.island;
  const Board& board = state.board;
  const Seas& sea = seas(state);

  int ships = 0;
  for (const Seat seat : state.seats()) {
    if (ships_left(state, seat) < 0) return "a seat has more ships than its supply";
    ships += sea.of(seat).size();
  }
  const Edges afloat = sea.all_ships();
  if (ships != afloat.size() || afloat.meets(state.roads())) return "a ship shares its edge";
  for (const Edge ship : afloat)
    if (!touches_sea(board, island[ship])) return "a ship lies on land";
  if (board.pirate && board[*board.pirate].terrain != Terrain::sea) return "the pirate is ashore";
  if ((sea.flags - state.buildings()).any()) return "a flag has no building";

  const Hexes fog = board.of(Terrain::fog);
  if (island.corners_of(fog).meets(island.ends_of(afloat | state.roads()) | state.buildings()))
    return "a piece touches fog";
  if (fog.size() != (board.fog ? std::ssize(board.fog->terrains) : 0))
    return "the pool does not match the fog";
  return std::nullopt;
}

}  // namespace hexhold::seafarers
