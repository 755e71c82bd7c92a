#pragma once

#include "rules/core/state.hpp"
#include "rules/escape/phrases.hpp"

namespace hexhold::escape {

// Set-up: see landing.cpp.

/// Queues the landings of `seat` and of all the seats after it.
struct Landings {
  Seat seat{};

  void run(Play& play) const;
};
HEXHOLD_STEP(Landings, (seat))

/// A seat places its first settlement, on the coast.
struct LandOnCoast {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"settlement_first", phrases.settlement_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{};
};
HEXHOLD_STEP(LandOnCoast, (seat))

/// One of the two roads. The second settlement has only one place, so it comes with the last.
struct LandingRoad {
  Seat seat{};
  Corner from{};
  bool last = false;

  static constexpr Refusal refusal_if_unlisted{"road_first", phrases.roads_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{}, default_move{};
};
HEXHOLD_STEP(LandingRoad, (seat, from, last))

struct PickStartingCards {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"pick_first", phrases.pick_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  static constexpr Default waits_for{}, list_for_others{}, default_move{}, perform{};
};
HEXHOLD_STEP(PickStartingCards, (seat))

// A seven: see disaster.cpp.

struct ThrowDisasterDie {
  void run(Play& play) const;
};
HEXHOLD_STEP(ThrowDisasterDie, ())

}  // namespace hexhold::escape
