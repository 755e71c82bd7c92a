#pragma once

#include "rules/cities_knights/moves.hpp"

// The steps of Cities & Knights, but for those of its cards: see progress/moves.hpp.
namespace hexhold::cities_knights {

/// The second building of set-up (K2).
struct PlaceCity {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.city_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{};
};
HEXHOLD_STEP(PlaceCity, (seat))

/// Production or the 7, once the event die has been dealt with (K8).
struct ResolveRoll {
  void run(Play& play) const;
};
HEXHOLD_STEP(ResolveRoll, ())

struct LosingCities {
  Seats owing;

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.lose_city_first};
  Seats waits_for(const State& /*state*/) const { return owing; }
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{};
};
HEXHOLD_STEP(LosingCities, (owing))

struct UsingAqueduct {
  Seat seat{};
  int held = 0;  ///< its cards before the roll produced: if it has more now, it is not asked

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.aqueduct_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{};
};
HEXHOLD_STEP(UsingAqueduct, (seat, held))

/// A displaced knight, which is off the board until its owner has picked a corner.
struct Retreating {
  Seat seat{};
  Corner from{};
  int strength = 0;
  bool active = false;

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.retreat_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{}, default_move{};
};
HEXHOLD_STEP(Retreating, (seat, from, strength, active))

struct Chasing {
  Seat seat{};
  Corner corner{};

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.chase_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  static constexpr Default waits_for{}, list_for_others{}, perform{};
};
HEXHOLD_STEP(Chasing, (seat, corner))

/// Ends an action in which knights come and go (K28).
struct JudgeLongestRoad {
  void run(Play& play) const;
};
HEXHOLD_STEP(JudgeLongestRoad, ())

}  // namespace hexhold::cities_knights
