#include "rules/core/engine.hpp"

#include <algorithm>

#include "rules/core/phrases.hpp"

namespace hexhold {
namespace {

constexpr Refusal game_over{"game_over", core_phrases.game_over};
constexpr Refusal out_of_game{"out_of_game", core_phrases.out_of_game};

Seats waited_for(const Step& step, const State& state) {
  return step.type()->waits_for(step, state) & state.playing;
}

std::optional<Refusal> seat_refusal(const State& state, Seat seat) {
  if (state.outcome) return game_over;
  if (!state.playing.has(seat)) return out_of_game;
  return std::nullopt;
}

bool lists_type(const Moves& moves, const MoveType& type) {
  return std::ranges::any_of(moves, [&](const Move& listed) {
    return listed.type() == &type || listed.type()->form_of == &type;
  });
}

Refusal step_refusal(const State& state, Seat seat, const MoveType& type) {
  const Step& step = state.steps.back();
  // A step that has moves for the other seats gives them its own refusals.
  if (!waiting(state).has(seat) && !step.type()->lists_for_others)
    return seat == state.turn.active ? Refusal{"waiting", core_phrases.wait_for_others}
                                     : not_your_turn;
  return step.type()->refusal_if_unlisted(step, state, seat, type);
}

bool is_always_allowed(const MoveType& type) {
  return &type == &Move::type_of<Resign> || &type == &Move::type_of<Abandon>;
}

void finish(Play& play, const Outcome& outcome) {
  play.state().outcome = outcome;
  play.state().offers.clear();
  play.drop_steps();
  play.emit(everyone, GameOver{outcome.winners, outcome.reason});
}

bool finish_if_over(Play& play) {
  const State& state = play.state();
  state.game().after_step(play);
  const std::optional<Outcome> outcome = state.game().outcome(state);
  if (outcome) finish(play, *outcome);
  return outcome.has_value();
}

}  // namespace

void advance(Play& play) {
  const State& state = play.state();
  while (!finish_if_over(play)) {
    if (state.steps.empty()) throw std::logic_error("the game has no step left and no outcome");
    const Step& next = state.steps.back();
    if (next.type()->run == nullptr && waited_for(next, state).any()) return;

    const Step step = play.pop_step();
    if (step.type()->run != nullptr) step.type()->run(step, play);
  }
}

State start(const Setup& setup, const Board& board) {
  State state{.setup = setup, .island = &setup.map->island, .board = board};
  state.players.resize(index(setup.seats));
  state.playing = state.seats();

  Chance none{Draws{}};
  Play play{state, none, nullptr};
  setup.game->begin_game(play);
  advance(play);
  return state;
}

Seats waiting(const State& state) {
  return state.outcome ? Seats{} : waited_for(state.steps.back(), state);
}

void list_moves(const State& state, Seat seat, Moves& moves) {
  moves.clear();
  if (seat_refusal(state, seat)) return;

  const Step& step = state.steps.back();
  step.type()->list(step, state, seat, moves);
}

Moves legal_moves(const State& state, Seat seat) {
  Moves moves;
  list_moves(state, seat, moves);
  return moves;
}

std::optional<Move> default_move(const State& state, Seat seat) {
  if (!waiting(state).has(seat)) return std::nullopt;
  const Step& step = state.steps.back();
  if (step.type()->default_move != nullptr) return step.type()->default_move(step, state, seat);
  return legal_moves(state, seat).at(0);
}

std::optional<Refusal> refusal(const State& state, Seat seat, const Move& move) {
  if (const std::optional<Refusal> refused = seat_refusal(state, seat);
      refused || is_always_allowed(*move.type()))
    return refused;

  const Moves moves = legal_moves(state, seat);
  const bool listed = std::ranges::any_of(moves, [&](const Move& entry) {
    return is_open(entry) ? entry.type()->admits(entry, state, seat, move) : entry == move;
  });
  if (listed) return std::nullopt;
  if (lists_type(moves, *move.type())) return move.type()->bad_choice;
  return step_refusal(state, seat, *move.type());
}

std::optional<Refusal> explain(const State& state, Seat seat, const MoveType& type) {
  if (const std::optional<Refusal> refused = seat_refusal(state, seat);
      refused || is_always_allowed(type))
    return refused;
  if (lists_type(legal_moves(state, seat), type)) return std::nullopt;
  return step_refusal(state, seat, type);
}

void apply_legal(State& state, Seat seat, const Move& move, Chance& chance,
                 AddressedEvents* events) {
  Play play{state, chance, events};
  if (move.is<Abandon>()) {
    finish(play, {{}, "abandoned"});
    return;
  }
  if (move.is<Resign>()) {
    state.game().resign(play, seat);
  } else if (const Step step = play.pop_step(); step.type()->perform != nullptr) {
    step.type()->perform(step, play, seat, move);
  } else {
    move.type()->perform(move, play, seat);
  }
  advance(play);
}

std::optional<Refusal> apply(State& state, Seat seat, const Move& move, Chance& chance,
                             AddressedEvents* events) {
  if (const std::optional<Refusal> refused = refusal(state, seat, move)) return refused;

  State next = state;
  AddressedEvents emitted;
  apply_legal(next, seat, move, chance, events != nullptr ? &emitted : nullptr);
  chance.finish();
  if (events != nullptr) events->insert(events->end(), emitted.begin(), emitted.end());
  state = next;
  return std::nullopt;
}

bool can_take_back(const State& before, const State& after, Seat seat, const Move& move,
                   const Draws& draws, const AddressedEvents& events) {
  const bool has_secret = std::ranges::any_of(events, &AddressedEvent::is_secret);
  const bool same_turn = waiting(after) == Seats{seat} && same(before.turn, after.turn);
  return move.type()->reversible && draws.empty() && !has_secret && same_turn;
}

}  // namespace hexhold
