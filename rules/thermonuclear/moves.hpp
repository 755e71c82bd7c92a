#pragma once

#include "rules/thermonuclear/phrases.hpp"
#include "rules/thermonuclear/war.hpp"

namespace hexhold::thermonuclear {

// The opening: see opening.cpp.

struct TakeWarSupplies {
  Goods cards;

  static constexpr Refusal rule{"bad_pick", phrases.bad_supplies};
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

inline constexpr Refusal bad_target{"bad_target", phrases.bad_target};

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

  static constexpr Refusal rule{"bad_spot", phrases.bad_clean_up};
  static std::optional<Refusal> obstacle(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(CleanUpHex, (hex))

// The terrorist: see terrorist.cpp.

struct MoveTerrorist {
  Hex hex{};

  static constexpr Refusal rule{"bad_spot", phrases.bad_terrorist_move};
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(MoveTerrorist, (hex))

struct SabotageRoad {
  Edge edge{};

  static constexpr Refusal rule{"bad_target", phrases.bad_road_target};
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(SabotageRoad, (edge))

struct SabotageBuilding {
  Corner corner{};

  static constexpr Refusal rule{"bad_target", phrases.bad_building_target};
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(SabotageBuilding, (corner))

struct StealMissile {
  Seat victim{};

  static constexpr Refusal rule{"bad_target", phrases.bad_theft};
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

  static constexpr Refusal rule{"bad_target", phrases.bad_stolen_target};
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
