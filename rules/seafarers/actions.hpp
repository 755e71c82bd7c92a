#pragma once

#include "rules/classic/actions.hpp"
#include "rules/seafarers/events.hpp"
#include "rules/seafarers/moves.hpp"
#include "rules/seafarers/seas.hpp"

// The actions and queries from which the rules of Seafarers are built.
namespace hexhold::seafarers {

// Land and sea: islands.cpp.

/// Whether a place that touches these hexes touches land.
bool touches_land(const Board& board, const Hexes& touched);
/// Whether there is sea on either side of an edge. What lies beyond the map counts (F1).
bool touches_sea(const Board& board, const Island::EdgeInfo& edge);
/// The corners on which set-up may place a settlement, if they are free (F5).
Corners start_corners(const State& state);
/// `charted` is the land that the map showed before any fog lifted.
Corners start_corners(const Island& island, const Board& board, const Hexes& charted);
/// The hexes of the region that a corner is in: none, if it is in no region (F28).
Hexes region_at(const State& state, Corner corner);
/// Gives the bonus for a settlement that has just been placed, if it earns one (F29).
void claim_bonus(Play& play, Seat seat, Corner corner);
int bonus_points(const State& state, Seat seat);

// Building ships: ships.cpp.

inline constexpr Goods ship_price{.lumber = 1, .wool = 1};
int ships_left(const State& state, Seat seat);
/// The edges on which a seat with these `ships` could add one, were it not for the pirate.
Edges edges_to_sail(const State& state, Seat seat, const Edges& ships);
/// Where a ship could be built, whatever it costs.
Edges ship_sites(const State& state, Seat seat);
void list_ship_builds(const State& state, Seat seat, Moves& moves);
/// It costs nothing and checks nothing.
void place_ship(Play& play, Seat seat, Edge edge);

// Moving ships: sailing.cpp. `anchors` are the corners between which a line of the seat's ships is
// closed: those of its buildings.

/// Where a ship could be put down again (F17). Its own edge still counts as taken.
Edges landing_sites(const State& state, Seat seat, Edge ship);
void list_ship_moves(const State& state, Seat seat, const Corners& anchors, Moves& moves);
List<StuckShip, ships_a_seat> stuck_ships(const State& state, Seat seat, const Corners& anchors);

// The pirate: pirate.cpp.

/// The edges of the pirate's hex: none, while he is off the board.
Edges pirate_waters(const State& state);
void list_pirate_moves(const State& state, Seat seat, Moves& moves);

// Gold fields: gold.cpp.

inline constexpr Yield gold_yield{.terrain = Terrain::gold, .picks = Picks{1, 2}};
/// Queues the picks for those of `producing` that are gold fields (F26).
void queue_gold_picks(Play& play, const Hexes& producing);
/// Queues one pick for each gold field beside a set-up building (F7).
void queue_starting_gold(Play& play, Seat seat, Corner corner);

// Fog: fog.cpp.

/// Reveals the fog at the ends of an edge on which a piece has just been placed (F30, F31).
void lift_fog(Play& play, Seat seat, Edge edge);

// view.cpp.

void add_to_view(const State& state, View& view, const List<StuckShip, ships_a_seat>& stuck);

// invariants.cpp.

Fault broken_sea_invariant(const State& state);

}  // namespace hexhold::seafarers
