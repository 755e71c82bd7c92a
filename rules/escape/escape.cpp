#include "rules/escape/actions.hpp"
#include "rules/escape/phrases.hpp"

namespace hexhold::escape {

using classic::Moment;

void Escape::begin_turn(Play& play) const {
  progress(play).given = 0;
  if (play.turn().seat == Seat{0}) horseman_arrives(play);
  Classic::begin_turn(play);
}

void Escape::turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const {
  Classic::turn_moves(state, seat, moment, moves);
  list_manuals(state, seat, moves);
  if (moment != Moment::after_roll) return;

  list_cargoes(state, seat, moves);
  list_gifts(state, seat, moves);
}

// Gifts are the only trade between players (E7).
void Escape::side_moves(const State& /*state*/, Seat /*seat*/, Moment /*moment*/,
                        Moves& /*moves*/) const {}

std::optional<Refusal> Escape::veto(const State& state, Seat seat, const MoveType& type) const {
  if (classic::is_player_trade(type)) return Refusal{"gifts_only", phrases.gifts_only};
  if (seat == state.turn.seat && classic::is_one_of<PlayLibrary, PlayUniversity>(type))
    return classic::no_such_card;
  return std::nullopt;
}

std::optional<Seat> Escape::road_holder(const State& /*state*/,
                                        classic::RoadChange /*change*/) const {
  return std::nullopt;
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

Fault Escape::breach(const State& state) const {
  if (auto breach = Classic::breach(state)) return breach;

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
