#pragma once

#include "rules/thermonuclear/moves.hpp"
#include "rules/thermonuclear/phrases.hpp"

namespace hexhold::thermonuclear {

// The opening: see opening.cpp.

/// The free placements of T2, from the one numbered `placement` on.
struct Civilization {
  int placement = 0;
  bool last_round = false;

  void run(Play& play) const;
};
HEXHOLD_STEP(Civilization, (placement, last_round))

struct Civilizing {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"place_first", phrases.place_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{}, default_move{};
};
HEXHOLD_STEP(Civilizing, (seat))

/// Shows the classic game's last position until its winner begins the war.
struct AwaitingArmageddon {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"classic_over", phrases.classic_over};
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{}, default_move{};
};
HEXHOLD_STEP(AwaitingArmageddon, (seat))

/// Brings in uranium, missiles and the terrorist.
struct Armageddon {
  void run(Play& play) const;
};
HEXHOLD_STEP(Armageddon, ())

struct TakingWarSupplies {
  Seats owed;

  static constexpr Refusal refusal_if_unlisted{"pick_first", phrases.pick_first};
  Seats waits_for(const State& /*state*/) const { return owed; }
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(TakingWarSupplies, (owed))

// An exchange of missiles: see salvo.cpp.

/// A salvo is open: its launcher adds to it, or ends it.
struct LaunchingSalvo {
  Seat seat{};
  std::optional<Seat> against;  ///< whom it answers

  void list(const State& state, Seat mover, Moves& moves) const;
  Refusal refusal_if_unlisted(const State& state, Seat mover, const MoveType& type) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{}, default_move{};
};
HEXHOLD_STEP(LaunchingSalvo, (seat, against))

/// Asks those whom a salvo threatens, and goes on to the next. After the last, the missiles land.
struct CallForAnswers {
  int salvo = 0;

  void run(Play& play) const;
};
HEXHOLD_STEP(CallForAnswers, (salvo))

struct AnsweringSalvo {
  Seat seat{};
  Seat against{};

  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  Refusal refusal_if_unlisted(const State& state, Seat mover, const MoveType& type) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(AnsweringSalvo, (seat, against))

/// One missile a step, so that the endings are checked after each (T16).
struct MissilesLanding {
  void run(Play& play) const;
};
HEXHOLD_STEP(MissilesLanding, ())

// A seven and the terrorist: see terrorist.cpp.

struct UraniumForAll {
  void run(Play& play) const;
};
HEXHOLD_STEP(UraniumForAll, ())

struct MovingTerrorist {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"terrorist_first", phrases.terrorist_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  static constexpr Default waits_for{}, list_for_others{}, perform{};
};
HEXHOLD_STEP(MovingTerrorist, (seat))

struct ChoosingSabotage {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"attack_first", phrases.attack_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  static constexpr Default list_for_others{}, default_move{}, perform{};
};
HEXHOLD_STEP(ChoosingSabotage, (seat))

enum class SabotageTarget : std::uint8_t { road, settlement, city, missile };
HEXHOLD_ENUM(SabotageTarget, road, settlement, city, missile)

/// One attack by the terrorist, which `seat` moved.
struct Sabotage {
  Seat seat{};
  Seat victim{};
  SabotageTarget target{};
  std::optional<Edge> edge;
  std::optional<Corner> corner;
};
HEXHOLD_DATA(Sabotage, (seat, victim, target, edge, corner))

/// An attack has succeeded, unless its victim spends a knight.
struct ResistingSabotage {
  Sabotage attack;

  static constexpr Refusal refusal_if_unlisted{"resist_first", phrases.resist_first};
  Seats waits_for(const State& /*state*/) const { return {attack.victim}; }
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(ResistingSabotage, (attack))

struct AimingStolenMissile {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"aim_first", phrases.aim_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  static constexpr Default waits_for{}, list_for_others{}, perform{};
};
HEXHOLD_STEP(AimingStolenMissile, (seat))

}  // namespace hexhold::thermonuclear
