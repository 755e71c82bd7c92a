#pragma once

#include "rules/classic/actions.hpp"
#include "rules/escape/escape.hpp"
#include "rules/escape/events.hpp"
#include "rules/escape/extras.hpp"
#include "rules/escape/moves.hpp"
#include "rules/escape/steps.hpp"

// The actions and queries that this game's files share.
namespace hexhold::escape {

// The board: layout.cpp.

inline constexpr Terrain starship = Terrain::starship;

/// The name of the sea hex that lies `steps` clockwise from the Horseman's start.
Word sea_hex_after(const Board& board, int steps);

// Playing together: team.cpp.

inline constexpr int gifts_a_turn = 3;

/// The corners of a seat's pieces, and of all the roads that are joined to them (E5).
Corners network_of(const State& state, Seat seat);
/// The seat and those connected to it.
Seats team_of(const State& state, Seat seat);
Teams teams_of(const State& state);
void list_gifts(const State& state, Seat seat, Moves& moves);

// The clock: horseman.cpp.

struct Timetable {
  int harbors_fail = 0;
  Collapses collapses;
  int last_round = 0;
};
const Timetable& timetable(const State& state);
/// The Horseman reaches the hex of `turn.round`, and what belongs to that round happens.
void horseman_arrives(Play& play);

// Disasters: disaster.cpp.

/// The hexes whose number would end the pending disaster.
Hexes threatened(const State& state);

// The starship: starship.cpp.

inline constexpr int hold_size = 8;
inline constexpr std::array manuals{Card::library, Card::university};

/// The corners beside the starship.
Corners berths(const State& state);
/// Those with a building that is joined to a city beside the starship (E14).
Seats docked(const State& state);
bool ready_to_leave(const State& state);
void list_cargoes(const State& state, Seat seat, Moves& moves);
void list_manuals(const State& state, Seat seat, Moves& moves);

}  // namespace hexhold::escape
