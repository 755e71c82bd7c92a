#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {
namespace {

Hexes hexes_beside_ships(const State& state, Seat seat) {
  Hexes beside;
  for (const Edge ship : seas(state).of(seat)) beside |= (*state.island)[ship].hexes;
  return beside;
}

Hexes pirate_sites(const State& state, Seat seat) {
  Hexes open = state.board.of(Terrain::sea);
  if (state.board.pirate) open.remove(*state.board.pirate);

  Hexes friendly = open;
  for (const Seat other : classic::spared_seats(state, seat))
    friendly -= hexes_beside_ships(state, other);
  return friendly.any() ? friendly : open;
}

}  // namespace

Edges pirate_waters(const State& state) {
  return state.board.pirate ? (*state.island)[*state.board.pirate].edges : Edges{};
}

void list_pirate_moves(const State& state, Seat seat, Moves& moves) {
  classic::list_thefts<MovePirate>(state, seat, pirate_sites(state, seat), moves,
                                   [&](Seat victim) { return hexes_beside_ships(state, victim); });
}

void MovePirate::perform(Play& play, Seat seat) const {
  play.state().board.pirate = hex;
  play.emit(everyone, PirateMoved{seat, hex});
  if (victim) classic::steal(play, seat, *victim);
}

}  // namespace hexhold::seafarers
