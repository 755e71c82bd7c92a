#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {

int ships_left(const State& state, Seat seat) { return ships_a_seat - seas(state).of(seat).size(); }

Edges edges_to_sail(const State& state, Seat seat, const Edges& ships) {
  const Island& island = *state.island;
  const Corners passable = island.ends_of(ships) - classic::rules(state).blockers(state, seat);
  const Edges free =
      island.edges_at(state[seat].buildings() | passable) - state.roads() - seas(state).all_ships();
  return free.where([&](Edge edge) { return touches_sea(state.board, island[edge]); });
}

Edges ship_sites(const State& state, Seat seat) {
  if (ships_left(state, seat) == 0) return {};
  return edges_to_sail(state, seat, seas(state).of(seat)) - pirate_waters(state);
}

void list_ship_builds(const State& state, Seat seat, Moves& moves) {
  if (state[seat].hand.covers(ship_price))
    classic::list_each<BuildShip>(ship_sites(state, seat), moves);
}

void place_ship(Play& play, Seat seat, Edge edge) {
  seas(play).of(seat).add(edge);
  seas(play).new_ships.add(edge);
  play.emit(everyone, ShipBuilt{seat, edge});
  classic::measure_roads(play, {seat}, classic::RoadChange::Cause::lengthened);
  lift_fog(play, seat, edge);
}

std::optional<Refusal> BuildShip::refusal_if_unlisted(const State& state, Seat seat) {
  if (ships_left(state, seat) == 0) return Refusal{"no_pieces", classic::phrases.no_pieces};
  if (!state[seat].hand.covers(ship_price)) return classic::cannot_pay;
  const bool only_pirate = edges_to_sail(state, seat, seas(state).of(seat)).any();
  return Refusal{"no_site", only_pirate ? phrases.bad_ship : phrases.no_ship_site};
}

void BuildShip::perform(Play& play, Seat seat) const {
  classic::pay(play, seat, ship_price);
  place_ship(play, seat, edge);
}

}  // namespace hexhold::seafarers
