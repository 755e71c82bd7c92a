#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {
namespace {

using classic::PlaceInLine;

std::optional<WhyStuck> why_not_lifted(const State& state, Seat seat, const Corners& anchors,
                                       Edge ship) {
  const Seas& sea = seas(state);
  const PlaceInLine place = classic::place_in_line(*state.island, sea.of(seat), anchors, ship);
  if (place == PlaceInLine::closed) return WhyStuck::closed;
  if (place == PlaceInLine::inner) return WhyStuck::not_open;
  if (sea.new_ships.has(ship)) return WhyStuck::built_this_turn;
  if (pirate_waters(state).has(ship)) return WhyStuck::beside_pirate;
  if (sea.have_moved.has(seat)) return WhyStuck::already_moved;
  return std::nullopt;
}

}  // namespace

Edges landing_sites(const State& state, Seat seat, Edge ship) {
  return edges_to_sail(state, seat, seas(state).of(seat) - ship) - pirate_waters(state);
}

void list_ship_moves(const State& state, Seat seat, const Corners& anchors, Moves& moves) {
  if (seas(state).have_moved.has(seat)) return;
  for (const Edge from : seas(state).of(seat))
    if (!why_not_lifted(state, seat, anchors, from))
      for (const Edge to : landing_sites(state, seat, from)) moves.emplace_back(MoveShip{from, to});
}

List<StuckShip, ships_a_seat> stuck_ships(const State& state, Seat seat, const Corners& anchors) {
  List<StuckShip, ships_a_seat> stuck;
  for (const Edge ship : seas(state).of(seat)) {
    if (const auto why = why_not_lifted(state, seat, anchors, ship))
      stuck.push_back({ship, *why});
    else if (landing_sites(state, seat, ship).empty())
      stuck.push_back({ship, WhyStuck::nowhere_to_go});
  }
  return stuck;
}

std::optional<Refusal> MoveShip::refusal_if_unlisted(const State& state, Seat seat) {
  if (seas(state).have_moved.has(seat)) return Refusal{"one_ship_move", phrases.ship_already_moved};
  return Refusal{"no_open_ship", phrases.no_ship_to_move};
}

void MoveShip::perform(Play& play, Seat seat) const {
  Seas& sea = seas(play);
  sea.of(seat).remove(from);
  sea.of(seat).add(to);
  sea.have_moved.add(seat);
  play.emit(everyone, ShipMoved{seat, from, to});
  classic::measure_roads(play, {seat}, classic::RoadChange::Cause::cut);  // F20
  lift_fog(play, seat, to);
}

}  // namespace hexhold::seafarers
