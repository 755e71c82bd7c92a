#include "rules/escape/actions.hpp"

namespace hexhold::escape {

using classic::is_moment_for;

void Escape::begin_turn(Play& play) const {
  progress(play).given = 0;
  if (play.turn().seat == Seat{0}) horseman_arrives(play);
  Classic::begin_turn(play);
}

void Escape::turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  Classic::turn_moves(state, seat, moment, moves);
  if (is_moment_for<PlayLibrary, PlayUniversity>(moment)) list_manuals(state, seat, moves);
  if (is_moment_for<StockShip>(moment)) list_cargoes(state, seat, moves);
  if (is_moment_for<GiveCard>(moment)) list_gifts(state, seat, moves);
}

Score Escape::score(const State& /*state*/, Seat /*seat*/) const { return {}; }

std::optional<Outcome> Escape::outcome(const State& state) const {
  if (state.playing != state.seats()) return Outcome{{}, "crew_resigned"};
  if (ready_to_leave(state)) return Outcome{state.seats(), "escaped"};
  if (state.turn.round > timetable(state).last_round) return Outcome{{}, "out_of_time"};
  return std::nullopt;
}

void Escape::annotate(const State& state, View& view) const {
  Classic::annotate(state, view);
  view.points_to_win.reset();

  const EscapeState& now = progress(state);
  const Timetable& due = timetable(state);
  view.extra = EscapeView{.horseman = sea_hex_after(state.board, state.turn.round),
                          .last_round = due.last_round,
                          .harbors_fail = due.harbors_fail,
                          .collapse_rounds = due.collapses,
                          .collapsed = now.collapsed,
                          .disaster = now.disaster,
                          .threatened = threatened(state),
                          .teams = teams_of(state),
                          .gifts_left = gifts_a_turn - now.given,
                          .docked = docked(state),
                          .hold_size = hold_size,
                          .stocked = now.stocked};
}

Fault Escape::broken_invariant(const State& state) const {
  if (auto broken = Classic::broken_invariant(state)) return broken;

  const EscapeState& now = progress(state);
  if (state.board.robber) return "there is a robber";
  if (state.longest_road || state.largest_army) return "an award is held";
  if (now.given > gifts_a_turn) return "too many cards were given in one turn";
  if (now.stocked.any() && docked(state).empty() && state.playing == state.seats())
    return "the starship is stocked with no city beside it";
  if (state.turn.round >= timetable(state).harbors_fail && !state.board.harbors.empty())
    return "a harbour has outlasted its round";
  for (const Count number : now.collapsed)
    if (state.board.showing(number).any()) return "a collapsed number is showing";
  return std::nullopt;
}

}  // namespace hexhold::escape
