#pragma once

#include "rules/core/move.hpp"
#include "rules/core/phrases.hpp"

namespace hexhold {

struct StepType;

/// One thing that is still to happen. Steps are public, so they hold no secret.
using Step = Box<Family::step, StepType, 16>;

/// A step leaves the stack before it acts; one that is not finished queues itself again with
/// `play.then`. It either runs by itself:
///
///     void run(Play&) const;
///
/// or waits, and is skipped when nobody who is still playing is waited for (G2):
///
///     Seats waits_for(const State&) const;            left out: its field `seat`
///     void list(const State&, Seat, Moves&) const;    asked only of the seats waited for
///     void list_aside(const State&, Seat, Moves&) const;    optional: what the others may do
///     void take(Play&, Seat, const Move&) const;      left out: the move performs itself
///     Move fallback(const State&, Seat) const;        left out: the first move listed
///     static constexpr Refusal demand;                why other moves must wait; or instead
///     Refusal why_not(const State&, Seat, const MoveType&) const;
struct StepType : Type {
  void (*run)(const Step&, Play&) = nullptr;
  Seats (*waits_for)(const Step&, const State&) = nullptr;
  /// For any seat: `list` if it is waited for, else `list_aside`.
  void (*list)(const Step&, const State&, Seat, Moves&) = nullptr;
  void (*take)(const Step&, Play&, Seat, const Move&) = nullptr;
  Move (*fallback)(const Step&, const State&, Seat) = nullptr;
  Refusal (*why_not)(const Step&, const State&, Seat, const MoveType&) = nullptr;
  bool lists_aside = false;

  template <class T>
  static constexpr StepType of();

 private:
  template <class T>
  constexpr void wait_as();
  template <class T>
  static Seats awaited_by(const Step& step, [[maybe_unused]] const State& state) {
    if constexpr (requires { &T::waits_for; })
      return step.as<T>().waits_for(state);
    else
      return {step.as<T>().seat};
  }
};

template <class T>
constexpr StepType StepType::of() {
  StepType type{basic_type<T>()};
  if constexpr (requires { &T::run; })
    type.run = [](const Step& step, Play& play) { step.as<T>().run(play); };
  else
    type.wait_as<T>();
  return type;
}

template <class T>
constexpr void StepType::wait_as() {
  waits_for = awaited_by<T>;
  lists_aside = requires { &T::list_aside; };
  list = [](const Step& step, const State& state, Seat seat, Moves& moves) {
    if (awaited_by<T>(step, state).has(seat))
      step.as<T>().list(state, seat, moves);
    else if constexpr (requires { &T::list_aside; })
      step.as<T>().list_aside(state, seat, moves);
  };
  if constexpr (requires { &T::take; })
    take = [](const Step& step, Play& play, Seat seat, const Move& move) {
      step.as<T>().take(play, seat, move);
    };
  if constexpr (requires { &T::fallback; })
    fallback = [](const Step& step, const State& state, Seat seat) -> Move {
      return step.as<T>().fallback(state, seat);
    };
  if constexpr (requires { &T::why_not; })
    why_not = [](const Step& step, const State& state, Seat seat, const MoveType& move) {
      return step.as<T>().why_not(state, seat, move);
    };
  else
    why_not = [](const Step&, const State&, Seat, const MoveType&) { return T::demand; };
}

inline constexpr Refusal not_your_turn{"not_your_turn", core_phrases.not_your_turn};

}  // namespace hexhold
