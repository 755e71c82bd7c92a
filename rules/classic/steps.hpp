#pragma once

#include "rules/classic/moves.hpp"
#include "rules/classic/phrases.hpp"

namespace hexhold::classic {

// Set-up: see opening.cpp.

/// The placements of C4 from the one numbered `placement` on.
struct Opening {
  int placement = 0;

  void run(Play& play) const;
};
HEXHOLD_STEP(Opening, (placement))

struct PlaceSettlement {
  Seat seat{};
  bool second = false;

  static constexpr Refusal refusal_if_unlisted{"settlement_first", phrases.settlement_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{};
};
HEXHOLD_STEP(PlaceSettlement, (seat, second))

struct PlaceRoad {
  Seat seat{};
  Corner from{};

  static constexpr Refusal refusal_if_unlisted{"road_first", phrases.road_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{}, default_move{};
};
HEXHOLD_STEP(PlaceRoad, (seat, from))

/// The cards of the house rule. They follow the first roll, so that a 7 does not take half of them.
struct HeadStart {
  Seat seat{};

  void run(Play& play) const;
};
HEXHOLD_STEP(HeadStart, (seat))

// The turn: see turn.cpp.

/// Starts the turn of `seat`, or of the next seat that is still playing.
struct BeginTurn {
  Seat seat{};

  void run(Play& play) const;
};
HEXHOLD_STEP(BeginTurn, (seat))

/// A seat makes as many moves as it likes at one moment, until it rolls or ends its turn.
struct Act {
  Seat seat{};
  Moment moment{};

  void list(const State& state, Seat mover, Moves& moves) const;
  void list_for_others(const State& state, Seat mover, Moves& moves) const;
  Refusal refusal_if_unlisted(const State& state, Seat mover, const MoveType& type) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, default_move{};
};
HEXHOLD_STEP(Act, (seat, moment))

/// Rolls for production.
struct ThrowDice {
  void run(Play& play) const;
};
HEXHOLD_STEP(ThrowDice, ())

/// Queues any extra building, and then the next turn.
struct CloseTurn {
  void run(Play& play) const;
};
HEXHOLD_STEP(CloseTurn, ())

// Doubles: see special_rules.cpp.

/// A seat takes resources of its choice from the bank, one at a time.
struct FreePicks {
  Seat seat{};
  int left = 0;

  static constexpr Refusal refusal_if_unlisted{"pick_first", phrases.pick_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(FreePicks, (seat, left))

// A seven: see robber.cpp.

struct Discarding {
  Seats owing;

  static constexpr Refusal refusal_if_unlisted{"discard_first", phrases.discard_first};
  Seats waits_for(const State& /*state*/) const { return owing; }
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{};
};
HEXHOLD_STEP(Discarding, (owing))

struct Robbing {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"robber_first", phrases.robber_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  static constexpr Default waits_for{}, list_for_others{}, perform{};
};
HEXHOLD_STEP(Robbing, (seat))

// Development cards: see cards.cpp.

struct FreeRoads {
  Seat seat{};
  int left = 0;

  static constexpr Refusal refusal_if_unlisted{"road_first", phrases.free_road_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(FreeRoads, (seat, left))

}  // namespace hexhold::classic
