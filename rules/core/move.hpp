#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rules/core/phrases.hpp"
#include "rules/reflect/box.hpp"

namespace hexhold {

class Play;
class Random;
struct State;
struct MoveType;

using Move = Box<Family::move, MoveType, 16>;
using Moves = std::vector<Move>;

/// Why a move can't be made: a stable word for programs and a sentence for people.
struct Refusal {
  std::string_view reason;
  Phrase phrase;
};

/// A move is a struct with any of these:
///
///     void perform(Play&, Seat) const;                 what it does, unless its step says
///     static std::optional<Refusal> obstacle(const State&, Seat);    why no move of this type is
///     open now static constexpr Refusal rule;                   why this one is not, when others
///     are static constexpr bool reversible = true;         its maker may take it back: a build,
///     say static constexpr bool reveals_nothing = true;    if not reversible: it looks at no
///     secret
///
/// An open form stands in a list for all the moves of the type `Of`, and has:
///
///     bool admits(const State&, Seat, const Of&) const;
///     Of fill(const State&, Seat, Random&) const;      any one of them, if the form is compulsory
struct MoveType : Type {
  void (*perform)(const Move&, Play&, Seat) = nullptr;
  std::optional<Refusal> (*obstacle)(const State&, Seat) = nullptr;
  Refusal rule{"not_open", core_phrases.choice_not_open};
  bool reversible = false;
  bool reveals_nothing = false;
  bool (*admits)(const Move& form, const State&, Seat, const Move&) = nullptr;
  Move (*fill)(const Move& form, const State&, Seat, Random&) = nullptr;

  template <class T>
  static constexpr MoveType of();
};

template <class T>
constexpr MoveType MoveType::of() {
  MoveType type{basic_type<T>()};
  if constexpr (requires { &T::perform; })
    type.perform = [](const Move& move, Play& play, Seat seat) {
      move.as<T>().perform(play, seat);
    };
  if constexpr (requires { &T::obstacle; }) type.obstacle = &T::obstacle;
  if constexpr (requires { T::rule; }) type.rule = T::rule;
  if constexpr (requires { T::reversible; }) type.reveals_nothing = type.reversible = T::reversible;
  if constexpr (requires { T::reveals_nothing; }) type.reveals_nothing = T::reveals_nothing;
  if constexpr (requires { typename T::Of; }) {
    using Of = typename T::Of;
    type.form_of = &Move::type_of<Of>;
    type.admits = [](const Move& form, const State& state, Seat seat, const Move& move) {
      return move.is<Of>() && form.as<T>().admits(state, seat, move.as<Of>());
    };
    if constexpr (requires { &T::fill; })
      type.fill = [](const Move& form, const State& state, Seat seat, Random& random) -> Move {
        return form.as<T>().fill(state, seat, random);
      };
  }
  return type;
}

inline bool is_open(const Move& move) { return move.type()->form_of != nullptr; }

/// Always allowed and never listed.
struct Resign {};
HEXHOLD_MOVE(Resign, ())

/// Ends the game with no winner. Always allowed and never listed, so whoever hosts a game must see
/// to it that the table has agreed.
struct Abandon {};
HEXHOLD_MOVE(Abandon, ())

}  // namespace hexhold
