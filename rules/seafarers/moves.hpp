#pragma once

#include "rules/core/state.hpp"
#include "rules/core/transfer.hpp"
#include "rules/seafarers/phrases.hpp"

// The moves of Seafarers, and its one step.
namespace hexhold::seafarers {

struct BuildShip {
  Edge edge{};

  static constexpr MoveTraits traits{
      .when = moments::building, .reversible = true, .bad_choice = {"bad_spot", phrases.bad_ship}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuildShip, (edge))

struct MoveShip {
  Edge from{}, to{};

  static constexpr MoveTraits traits{.when = {Moment::after_roll, Moment::paired},
                                     .reversible = true,
                                     .bad_choice = {"bad_spot", phrases.bad_ship_move}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(MoveShip, (from, to))

struct MovePirate {
  Hex hex{};
  std::optional<Seat> victim;

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_pirate_move}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(MovePirate, (hex, victim))

struct PickGold {
  Goods cards;

  static constexpr MoveTraits traits{.bad_choice = {"bad_pick", phrases.bad_gold_pick}};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(PickGold, (cards))

struct OpenPickGold {
  int count = 0;

  using Of = PickGold;
  bool admits(const State& state, Seat seat, const PickGold& pick) const;
  PickGold fill(const State& state, Seat seat, Random& random) const;
};
HEXHOLD_MOVE(OpenPickGold, (count))

/// A seat takes all that its gold fields owe it, in one pick (F26).
struct PickingGold {
  Seat seat{};
  int owed = 0;
  TransferCause cause = TransferCause::yield;  ///< gold that is found in the fog is a `grant`

  static constexpr Refusal refusal_if_unlisted{"gold_first", phrases.gold_first};
  /// What it is owed, or what the bank has if that is less (F27).
  int count(const State& state) const {
    return std::min(owed, state.bank.only_resources().cards());
  }
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{};
};
HEXHOLD_STEP(PickingGold, (seat, owed, cause))

}  // namespace hexhold::seafarers
