#pragma once

#include "rules/core/state.hpp"
#include "rules/escape/phrases.hpp"

namespace hexhold::escape {

// Set-up: see landing.cpp.

/// The landings of `seat` and of all after it.
struct Landings {
  Seat seat{};

  void run(Play& play) const;
};
HEXHOLD_STEP(Landings, (seat))

/// The settlement on the coast.
struct LandOnCoast {
  Seat seat{};

  static constexpr Refusal demand{"settlement_first", phrases.settlement_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move fallback(const State& state, Seat mover) const;
  void take(Play& play, Seat mover, const Move& move) const;
};
HEXHOLD_STEP(LandOnCoast, (seat))

/// One of the two roads. The second settlement has only one place, so it comes with the last.
struct LandingRoad {
  Seat seat{};
  Corner from{};
  bool last = false;

  static constexpr Refusal demand{"road_first", phrases.roads_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  void take(Play& play, Seat mover, const Move& move) const;
};
HEXHOLD_STEP(LandingRoad, (seat, from, last))

struct PickStartingCards {
  Seat seat{};

  static constexpr Refusal demand{"pick_first", phrases.pick_first};
  void list(const State& state, Seat mover, Moves& moves) const;
};
HEXHOLD_STEP(PickStartingCards, (seat))

// A seven: see disaster.cpp.

struct ThrowDisasterDie {
  void run(Play& play) const;
};
HEXHOLD_STEP(ThrowDisasterDie, ())

}  // namespace hexhold::escape
