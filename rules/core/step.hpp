#pragma once

#include "rules/core/move.hpp"
#include "rules/core/phrases.hpp"

namespace hexhold {

struct StepType;

/// One thing that is still to happen. Steps are public, so they hold no secret.
using Step = Box<Family::step, StepType, 32>;

// A step leaves the stack before it acts. One that is not finished queues itself again with
// `play.then`.

/// A step that runs by itself declares `void run(Play&) const`.
template <class T>
concept RunningStepHooks = requires { &T::run; };

/// A step that waits for moves is skipped if it waits for nobody who is still playing (G2). It
/// declares:
///
///     // Default: the seat in its field `seat`.
///     Seats waits_for(const State&) const;
///     // The moves of a seat that it waits for.
///     void list(const State&, Seat, Moves&) const;
///     // The moves of the other seats. Default: none.
///     void list_for_others(const State&, Seat, Moves&) const;
///     // The move that a timer makes. Default: the first that is listed.
///     Move default_move(const State&, Seat) const;
///     // What a listed move does here. Default: the move's own `perform`.
///     void perform(Play&, Seat, const Move&) const;
///     // Why it lists no move of a type. A `static constexpr Refusal` answers for every type.
///     Refusal refusal_if_unlisted(const State&, Seat, const MoveType&) const;
template <class T>
concept WaitingStepHooks = requires {
  &T::waits_for;
  &T::list;
  &T::list_for_others;
  &T::default_move;
  &T::perform;
  &T::refusal_if_unlisted;
};

/// The hooks of one type of step, as functions of any Step.
struct StepType : Type {
  void (*run)(const Step&, Play&) = nullptr;
  Seats (*waits_for)(const Step&, const State&) = nullptr;
  /// Serves any seat: it calls `list` if the seat is waited for, and otherwise `list_for_others`.
  void (*list)(const Step&, const State&, Seat, Moves&) = nullptr;
  Move (*default_move)(const Step&, const State&, Seat) = nullptr;
  void (*perform)(const Step&, Play&, Seat, const Move&) = nullptr;
  Refusal (*refusal_if_unlisted)(const Step&, const State&, Seat, const MoveType&) = nullptr;
  bool lists_for_others = false;

  template <class T>
  static constexpr StepType of() {
    static_assert(RunningStepHooks<T> || WaitingStepHooks<T>,
                  "a step's hook is missing or misspelt");
    StepType type{basic_type<T>()};
    if constexpr (RunningStepHooks<T>)
      type.run = [](const Step& step, Play& play) { step.as<T>().run(play); };
    else
      type.set_waiting_hooks<T>();
    return type;
  }

 private:
  template <WaitingStepHooks T>
  constexpr void set_waiting_hooks() {
    waits_for = seats_awaited<T>;
    list = list_moves<T>;
    refusal_if_unlisted = refusal_of<T>;
    lists_for_others = !IsDefault<&T::list_for_others>;
    if constexpr (!IsDefault<&T::default_move>)
      default_move = [](const Step& step, const State& state, Seat seat) -> Move {
        return step.as<T>().default_move(state, seat);
      };
    if constexpr (!IsDefault<&T::perform>)
      perform = [](const Step& step, Play& play, Seat seat, const Move& move) {
        step.as<T>().perform(play, seat, move);
      };
  }

  template <class T>
  static Seats seats_awaited(const Step& step, [[maybe_unused]] const State& state) {
    if constexpr (IsDefault<&T::waits_for>)
      return {step.as<T>().seat};
    else
      return step.as<T>().waits_for(state);
  }

  template <class T>
  static void list_moves(const Step& step, const State& state, Seat seat, Moves& moves) {
    if (seats_awaited<T>(step, state).has(seat))
      step.as<T>().list(state, seat, moves);
    else if constexpr (!IsDefault<&T::list_for_others>)
      step.as<T>().list_for_others(state, seat, moves);
  }

  template <class T>
  static Refusal refusal_of(const Step& step, const State& state, Seat seat, const MoveType& type) {
    if constexpr (std::same_as<decltype(&T::refusal_if_unlisted), const Refusal*>)
      return T::refusal_if_unlisted;
    else
      return step.as<T>().refusal_if_unlisted(state, seat, type);
  }
};

inline constexpr Refusal not_your_turn{"not_your_turn", core_phrases.not_your_turn};

}  // namespace hexhold
