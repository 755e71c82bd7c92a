#pragma once

#include "rules/thermonuclear/war.hpp"

namespace hexhold::thermonuclear {

// The opening: see opening.cpp.

struct TakeWarSupplies {
  Goods cards;

  static constexpr Refusal rule{"bad_pick", "Pick two cards of lumber, brick, wool and grain."};
};
HEXHOLD_MOVE(TakeWarSupplies, (cards))

/// The move of the classic game's winner, by which a record names them (T31).
struct BeginArmageddon {};
HEXHOLD_MOVE(BeginArmageddon, ())

// Missiles: see missiles.cpp and salvo.cpp.

struct BuyMissile {
  static constexpr bool reversible = true;
  static std::optional<Refusal> obstacle(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuyMissile, ())

inline constexpr Refusal bad_target{
    "bad_target", "Aim at land. An answer must be aimed beside a building of the one it answers."};

/// Opens a salvo, or adds to the one that is open.
struct LaunchMissile {
  Hex hex{};

  static constexpr bool reveals_nothing = true;
  static constexpr Refusal rule = bad_target;
  static std::optional<Refusal> obstacle(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(LaunchMissile, (hex))

struct LaunchThermonuclear {
  Hex hex{};

  static constexpr bool reveals_nothing = true;
  static constexpr Refusal rule = bad_target;
  static std::optional<Refusal> obstacle(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(LaunchThermonuclear, (hex))

struct EndSalvo {};
HEXHOLD_MOVE(EndSalvo, ())

struct HoldFire {};
HEXHOLD_MOVE(HoldFire, ())

// Fallout: see strike.cpp.

struct CleanUpHex {
  Hex hex{};

  static constexpr Refusal rule{
      "bad_spot", "Pick an irradiated hex without the terrorist, whose resource you hold."};
  static std::optional<Refusal> obstacle(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(CleanUpHex, (hex))

// The terrorist: see terrorist.cpp.

struct MoveTerrorist {
  Hex hex{};

  static constexpr Refusal rule{"bad_spot", "Move the terrorist to another land hex."};
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(MoveTerrorist, (hex))

struct SabotageRoad {
  Edge edge{};

  static constexpr Refusal rule{"bad_target", "Pick an opponent's road beside the terrorist."};
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(SabotageRoad, (edge))

struct SabotageBuilding {
  Corner corner{};

  static constexpr Refusal rule{"bad_target", "Pick an opponent's building beside the terrorist."};
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(SabotageBuilding, (corner))

struct StealMissile {
  Seat victim{};

  static constexpr Refusal rule{
      "bad_target", "Pick an opponent who has a missile, and a building beside the terrorist."};
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(StealMissile, (victim))

struct ForgoSabotage {
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(ForgoSabotage, ())

struct ForceReroll {};
HEXHOLD_MOVE(ForceReroll, ())

struct AcceptSabotage {};
HEXHOLD_MOVE(AcceptSabotage, ())

struct AimStolenMissile {
  Hex hex{};

  static constexpr Refusal rule{"bad_target", "Aim at the terrorist's hex, or at land next to it."};
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(AimStolenMissile, (hex))

// The end: see victory.cpp.

struct DeclareVictory {
  static std::optional<Refusal> obstacle(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(DeclareVictory, ())

}  // namespace hexhold::thermonuclear
