#pragma once

#include "rules/core/play.hpp"

namespace hexhold::escape {

using Resources = Set<Good, std::uint8_t>;
/// One value for each collapse: its round, or the number that collapsed.
using Collapses = List<Count, 6>;
/// The seats, in groups that are connected (E5).
using Teams = List<Seats, max_seats>;

/// The opening's luck, in `board.extra`.
struct EscapeBoard {
  Word horseman_start;  ///< the name of a corner hex of the sea
};
HEXHOLD_EXTRA(EscapeBoard, (horseman_start))

/// In `state.extra`. The Horseman's steps are `turn.round`, and a failed harbour or a collapsed
/// number simply leaves the board.
struct EscapeState {
  std::optional<Good> disaster;
  Resources stocked;
  Collapses collapsed;
  Count given = 0;       ///< this turn
  Count team_count = 0;  ///< when NetworksJoined was last emitted
};
HEXHOLD_EXTRA(EscapeState, (disaster, stocked, collapsed, given, team_count))

/// In `view.extra`.
struct EscapeView {
  Word horseman;  ///< the sea hex that he is on
  int last_round = 0;
  int harbors_fail = 0;
  Collapses collapse_rounds;
  Collapses collapsed;
  std::optional<Good> disaster;
  Hexes threatened;  ///< by the disaster
  Teams teams;
  int gifts_left = 0;  ///< this turn
  Seats docked;        ///< who may stock the starship
  int hold_size = 0;
  Resources stocked;
};
HEXHOLD_EXTRA(EscapeView, (horseman, last_round, harbors_fail, collapse_rounds, collapsed, disaster,
                           threatened, teams, gifts_left, docked, hold_size, stocked))

inline const EscapeState& progress(const State& state) { return state.extra.as<EscapeState>(); }
inline EscapeState& progress(Play& play) { return play.state().extra.as<EscapeState>(); }

}  // namespace hexhold::escape
