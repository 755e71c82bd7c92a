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

  static constexpr Refusal demand{"settlement_first", phrases.settlement_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  Move fallback(const State& state, Seat mover) const;
  void take(Play& play, Seat mover, const Move& move) const;
};
HEXHOLD_STEP(PlaceSettlement, (seat, second))

struct PlaceRoad {
  Seat seat{};
  Corner from{};

  static constexpr Refusal demand{"road_first", phrases.road_first};
  Edges sites(const State& state) const;
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void take(Play& play, Seat mover, const Move& move) const;
};
HEXHOLD_STEP(PlaceRoad, (seat, from))

// The turn: see turn.cpp.

/// Starts the turn of `seat`, or of the next seat that is still playing.
struct BeginTurn {
  Seat seat{};

  void run(Play& play) const;
};
HEXHOLD_STEP(BeginTurn, (seat))

/// The last two are the extra building of five and six players.
enum class Moment : std::uint8_t { before_roll, after_roll, special_phase, paired };
HEXHOLD_ENUM(Moment, before_roll, after_roll, special_phase, paired)

/// A seat does as it likes, until it rolls or ends its turn, whichever is listed first.
struct Act {
  Seat seat{};
  Moment moment{};

  void list(const State& state, Seat mover, Moves& moves) const;
  void list_aside(const State& state, Seat mover, Moves& moves) const;
  Refusal why_not(const State& state, Seat mover, const MoveType& type) const;
  void take(Play& play, Seat mover, const Move& move) const;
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

  static constexpr Refusal demand{"pick_first", phrases.pick_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void take(Play& play, Seat mover, const Move& move) const;
};
HEXHOLD_STEP(FreePicks, (seat, left))

// A seven: see robber.cpp.

struct Discarding {
  Seats owing;

  static constexpr Refusal demand{"discard_first", phrases.discard_first};
  Seats waits_for(const State& /*state*/) const { return owing; }
  void list(const State& state, Seat mover, Moves& moves) const;
  Move fallback(const State& state, Seat mover) const;
  void take(Play& play, Seat mover, const Move& move) const;
};
HEXHOLD_STEP(Discarding, (owing))

struct Robbing {
  Seat seat{};

  static constexpr Refusal demand{"robber_first", phrases.robber_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move fallback(const State& state, Seat mover) const;
};
HEXHOLD_STEP(Robbing, (seat))

// Development cards: see cards.cpp.

struct FreeRoads {
  Seat seat{};
  int left = 0;

  static constexpr Refusal demand{"road_first", phrases.free_road_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void take(Play& play, Seat mover, const Move& move) const;
};
HEXHOLD_STEP(FreeRoads, (seat, left))

}  // namespace hexhold::classic
