#include "rules/core/engine.hpp"
#include "rules/escape/actions.hpp"

// However the earlier seats land, the island has room for the later ones, so no seat needs to
// look further ahead than its own four pieces. A test tries every case.
namespace hexhold::escape {
namespace {

using namespace classic;

bool is_inland(const State& state, Corner corner) {
  return (*state.island)[corner].hexes.size() == 3;
}

/// The corners that are far enough from the other seats' settlements (E3).
Corners far_from_others(const State& state, Seat seat) {
  const int least_distance = state.setup.seats == 3 ? 4 : 3;
  Corners near = rules(state).blockers(state, seat);
  for (int distance = 1; distance < least_distance; ++distance)
    near |= state.island->neighbours_of(near);
  return state.island->corners() - near;
}

/// Those of `allowed` that lie two edges from `first`.
Corners second_sites(const State& state, Corner first, Corners allowed) {
  return (state.island->neighbours_of((*state.island)[first].neighbours) - first) & allowed;
}

void supply(Play& play, Seat seat) {
  for (const Corner corner : play[seat].settlements) {
    if (!is_inland(play.state(), corner)) continue;
    pay_starting_cards(play, seat, corner);
    return;
  }
  play.then(PickStartingCards{seat});
}

}  // namespace

void Escape::queue_opening(Play& play) const {
  play.state().extra = EscapeState{.team_count = static_cast<Count>(play.state().setup.seats)};
  play.then(Landings{});
  play.then(BeginTurn{});
}

void Landings::run(Play& play) const {
  play.turn().seat = seat;
  play.then(LandOnCoast{seat});
  if (const Seat next = play.state().after(seat); next > seat) play.then(Landings{next});
}

void LandOnCoast::list(const State& state, Seat mover, Moves& moves) const {
  const Corners allowed = far_from_others(state, mover);
  for (const Corner corner : allowed)
    if (!is_inland(state, corner) && second_sites(state, corner, allowed).any())
      moves.emplace_back(BuildSettlement{corner});
}

Move LandOnCoast::default_move(const State& state, Seat mover) const {
  return richest_settlement(state, legal_moves(state, mover));
}

void LandOnCoast::perform(Play& play, Seat mover, const Move& move) const {
  const Corner corner = move.as<BuildSettlement>().corner;
  place_settlement(play, mover, corner);
  play.then(LandingRoad{mover, corner});
}

void LandingRoad::list(const State& state, Seat mover, Moves& moves) const {
  const Island& island = *state.island;
  const Corners goals =
      second_sites(state, state[mover].settlements.front(), far_from_others(state, mover));
  const Corners ends = last ? goals : island.neighbours_of(goals);
  list_each<BuildRoad>(island[from].edges & island.edges_at(ends - from), moves);
}

void LandingRoad::perform(Play& play, Seat mover, const Move& move) const {
  const Edge edge = move.as<BuildRoad>().edge;
  const Corner end = play.state().island->other_end(edge, from);
  place_road(play, mover, edge);
  if (!last) {
    play.then(LandingRoad{mover, end, true});
    return;
  }
  place_settlement(play, mover, end);
  supply(play, mover);
}

void PickStartingCards::list(const State& state, Seat mover, Moves& moves) const {
  list_each<TakeStartingCards>(state[mover].settlements, moves);
}

void TakeStartingCards::perform(Play& play, Seat seat) const {
  pay_starting_cards(play, seat, corner);
}

}  // namespace hexhold::escape
