#pragma once

#include "rules/core/move.hpp"
#include "rules/core/state.hpp"
#include "rules/escape/phrases.hpp"

namespace hexhold::escape {

// Set-up: see landing.cpp.

struct TakeStartingCards {
  Corner corner{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_starting_cards}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(TakeStartingCards, (corner))

// Playing together: see team.cpp.

struct GiveCard {
  Seat to{};
  Good resource{};

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .reveals_nothing = true,
                                     .bad_choice = {"bad_gift", phrases.bad_gift}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(GiveCard, (to, resource))

// The starship: see starship.cpp.

struct StockShip {
  Good resource{};

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .reversible = true,
                                     .bad_choice = {"bad_cargo", phrases.bad_cargo}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(StockShip, (resource))

struct PlayLibrary {
  static constexpr MoveTraits traits{.when = moments::own_turn};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayLibrary, ())

struct PlayUniversity {
  static constexpr MoveTraits traits{.when = moments::own_turn};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayUniversity, ())

}  // namespace hexhold::escape
