#pragma once

#include <concepts>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/core/moment.hpp"
#include "rules/core/phrases.hpp"
#include "rules/reflect/box.hpp"

namespace hexhold {

class Play;
class Random;
struct State;
struct MoveType;

using Move = Box<Family::move, MoveType, 24>;
using Moves = std::vector<Move>;

/// Why a move can't be made: a stable word for programs, and a sentence for people.
struct Refusal {
  std::string_view reason;
  Phrase phrase;
};

/// A move or a step must declare every hook, so that a misspelt one does not compile. To ask for a
/// hook's default, it declares `static constexpr Default hook{};` in place of the function.
struct Default {};

template <auto Hook>
concept IsDefault = std::same_as<decltype(Hook), const Default*>;

/// What is true of every move of one type.
struct MoveTraits {
  /// The moments of a turn at which it may be made. With none, only another step lists it.
  Moments when;
  /// Its maker may take it back, as with a build.
  bool reversible = false;
  /// Its result depends on no secret, so more moves may follow it in one batch. A reversible move
  /// need not say so.
  bool reveals_nothing = false;
  /// It rolls the dice itself, and so ends the moment before the roll.
  bool replaces_roll = false;
  /// Why one such move is refused while others of its type are listed.
  Refusal bad_choice{"not_open", core_phrases.choice_not_open};
};

/// A move is a struct that declares:
///
///     static constexpr MoveTraits traits{...};
///     // Why a turn lists no move of this type, though the moment is right. Default: "not now".
///     static std::optional<Refusal> refusal_if_unlisted(const State&, Seat);
///     // What the move does. Default: the step that lists it performs it.
///     void perform(Play&, Seat) const;
template <class T>
concept MoveHooks = requires {
  { T::traits } -> std::same_as<const MoveTraits&>;
  &T::refusal_if_unlisted;
  &T::perform;
};

/// An open form is listed in place of all the moves of one type, where they are too many to list.
/// It declares:
///
///     using Of = Discard;
///     bool admits(const State&, Seat, const Of&) const;
///     // A random move that it admits. Default: none, for a form that nobody has to fill in.
///     Of fill(const State&, Seat, Random&) const;
template <class T>
concept OpenFormHooks = requires {
  typename T::Of;
  &T::admits;
  &T::fill;
};

/// The hooks of one type of move, as functions of any Move.
struct MoveType : Type, MoveTraits {
  std::optional<Refusal> (*refusal_if_unlisted)(const State&, Seat) = [](const State&, Seat) {
    return std::optional<Refusal>{};
  };
  void (*perform)(const Move&, Play&, Seat) = nullptr;
  bool (*admits)(const Move& form, const State&, Seat, const Move&) = nullptr;
  Move (*fill)(const Move& form, const State&, Seat, Random&) = nullptr;

  template <class T>
  static constexpr MoveType of() {
    static_assert(MoveHooks<T> || OpenFormHooks<T>, "a move's hook is missing or misspelt");
    if constexpr (OpenFormHooks<T>)
      return of_open_form<T>();
    else
      return of_move<T>();
  }

  template <MoveHooks T>
  static constexpr MoveType of_move() {
    MoveType type{basic_type<T>(), T::traits};
    type.reveals_nothing = type.reveals_nothing || type.reversible;
    if constexpr (!IsDefault<&T::refusal_if_unlisted>)
      type.refusal_if_unlisted = &T::refusal_if_unlisted;
    if constexpr (!IsDefault<&T::perform>)
      type.perform = [](const Move& move, Play& play, Seat seat) {
        move.as<T>().perform(play, seat);
      };
    return type;
  }

  template <OpenFormHooks T>
  static constexpr MoveType of_open_form() {
    using Of = typename T::Of;
    MoveType type{basic_type<T>(), MoveTraits{}};
    type.form_of = &Move::type_of<Of>;
    type.admits = [](const Move& form, const State& state, Seat seat, const Move& move) {
      return move.is<Of>() && form.as<T>().admits(state, seat, move.as<Of>());
    };
    if constexpr (!IsDefault<&T::fill>)
      type.fill = [](const Move& form, const State& state, Seat seat, Random& random) -> Move {
        return form.as<T>().fill(state, seat, random);
      };
    return type;
  }
};

inline bool is_open(const Move& move) { return move.type()->form_of != nullptr; }

/// Always allowed and never listed.
struct Resign {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(Resign, ())

/// Ends the game with no winner. Always allowed and never listed, so the server must check that
/// the players have agreed.
struct Abandon {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(Abandon, ())

}  // namespace hexhold
