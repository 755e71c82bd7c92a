#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {
namespace {

/// The land that the map showed before any fog lifted.
Hexes charted_land(const State& state) { return state.board.land() - seas(state).discovered; }

}  // namespace

bool touches_land(const Board& board, const Hexes& touched) {
  return std::ranges::any_of(touched, [&](Hex hex) { return is_land(board[hex].terrain); });
}

bool touches_sea(const Board& board, const Island::EdgeInfo& edge) {
  return edge.hexes.has_one() || std::ranges::any_of(edge.hexes, [&](Hex hex) {
           return board[hex].terrain == Terrain::sea;
         });
}

Corners start_corners(const State& state) {
  return start_corners(*state.island, state.board, charted_land(state));
}

Corners start_corners(const Island& island, const Board& board, const Hexes& charted) {
  return island.corners_of(board.start.value_or(charted)) -
         island.corners_of(board.of(Terrain::fog));
}

Hexes region_at(const State& state, Corner corner) {
  const Hexes& touched = (*state.island)[corner].hexes;
  if (!state.board.regions) {
    const Hexes land = charted_land(state);
    return state.island->joined_to(touched & land, land);
  }
  for (const Hexes& region : *state.board.regions)
    if (region.meets(touched)) return region;
  return {};
}

// No building ever leaves the board, so a seat that has no other in a region has never had one
// there, and is not at home there.
void claim_bonus(Play& play, Seat seat, Corner corner) {
  const State& state = play.state();
  const int points = state.board.bonus.value_or(0);
  if (points == 0 || state.turn.number == 0) return;
  const Corners in_region = state.island->corners_of(region_at(state, corner));
  if ((in_region & state[seat].buildings()) != Corners{corner}) return;

  seas(play).flags.add(corner);
  play.emit(everyone, IslandSettled{seat, corner, points});
}

int bonus_points(const State& state, Seat seat) {
  return state.board.bonus.value_or(0) * (seas(state).flags & state[seat].buildings()).size();
}

}  // namespace hexhold::seafarers
