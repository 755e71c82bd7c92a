#include "rules/thermonuclear/actions.hpp"
#include "rules/thermonuclear/phrases.hpp"

// Points and the endings: T5, T27, T28 and T32.
namespace hexhold::thermonuclear {
namespace {

constexpr int award_points = 1;

Score war_score(const State& state, Seat seat) {
  const auto award = [&](std::optional<Seat> holder) { return holder == seat ? award_points : 0; };
  Score points = classic::score_of(state, seat);
  points.longest_road = award(state.longest_road);
  points.largest_army = award(state.largest_army);
  points.other = award(war(state).largest_arsenal) + state[seat].played.points();
  return points;
}

bool has_winning_lead(const State& state, Seat seat) {
  const auto points = [&](Seat of) { return war_score(state, of).shown(); };
  const int most_for_rival = points(seat) - lead_to_win(state);
  return most_for_rival >= 0 && std::ranges::all_of(state.playing - seat, [&](Seat rival) {
           return points(rival) <= most_for_rival;
         });
}

bool is_last_round_over(const State& state) {
  const War& now = war(state);
  return now.round > 0 && now.round == state.setup[round_limit] &&
         !now.yet_to_move.meets(state.playing) && classic::is_between_turns(state);
}

}  // namespace

Seats survivors(const State& state) { return state.built_on(state.island->corners()); }

int lead_to_win(const State& state) {
  if (state.setup.seats > 4) return 2;
  return state.setup.seats == 4 ? 3 : 4;
}

Score Thermonuclear::score(const State& state, Seat seat) const {
  return in_classic_game(state) ? Classic::score(state, seat) : war_score(state, seat);
}

// A lead wins, and no number of points does (T27).
std::optional<int> Thermonuclear::most_points(const Setup& /*setup*/) const { return std::nullopt; }

std::optional<Refusal> DeclareVictory::refusal_if_unlisted(const State& state, Seat seat) {
  if (war(state).declared.has(seat)) return Refusal{"already_declared", phrases.already_declared};
  if (!has_winning_lead(state, seat)) return Refusal{"no_lead", phrases.no_lead};
  return std::nullopt;
}

void DeclareVictory::perform(Play& play, Seat seat) const {
  war(play).declared.add(seat);
  play.emit(everyone, VictoryDeclared{seat});
}

void resolve_declaration(Play& play) {
  const Seat seat = play.turn().seat;
  if (!war(play).declared.has(seat)) return;

  war(play).declared.remove(seat);
  if (has_winning_lead(play.state(), seat))
    war(play).victor = seat;
  else
    play.emit(everyone, DeclarationLapsed{seat});
}

void count_turn(Play& play) {
  const State& state = play.state();
  if (!state.setup.has(round_limit) || !in_armageddon(state)) return;

  War& now = war(play);
  if (!now.yet_to_move.meets(state.playing)) {
    ++now.round;
    now.yet_to_move = state.playing;
  }
  now.yet_to_move.remove(state.turn.seat);
}

std::optional<Outcome> Thermonuclear::outcome(const State& state) const {
  if (const auto culprit = war(state).final_culprit) {
    // The last land takes the last building with it, and the dolphins come first.
    if (state.board.land().empty()) return Outcome{{}, "dolphins"};
    return Outcome{{}, Word{reflection::words<Culprit>[index(*culprit)]}};
  }
  if (const auto victor = war(state).victor) return Outcome{{*victor}, "declared_victory"};
  if (state.playing.has_one()) return Outcome{state.playing, "last_player"};
  if (is_last_round_over(state))
    return Outcome{classic::point_leaders(state, survivors(state)), "round_limit"};
  if (in_armageddon(state) && classic::is_stalemate(state))
    return Outcome{classic::point_leaders(state, state.playing), classic::stalemate};
  return std::nullopt;
}

// Every 7 brings uranium, so missiles never run out. They can take any building, and their floods
// any long road. The war stalls only among the buildings of players who have resigned.
bool Thermonuclear::points_can_change(const State& state) const {
  if (in_armageddon(state) && (survivors(state).any() || !war(state).in_air.empty() ||
                               state.longest_road || classic::road_leaders(state).any()))
    return true;
  return Classic::points_can_change(state);
}

// Every 7 brings uranium (T9).
bool Thermonuclear::has_income(const State& state) const {
  return !in_classic_game(state) || Classic::has_income(state);
}

}  // namespace hexhold::thermonuclear
