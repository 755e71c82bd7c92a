#pragma once

#include "rules/thermonuclear/phrases.hpp"
#include "rules/thermonuclear/war.hpp"

namespace hexhold::thermonuclear {

// The opening: see opening.cpp.

struct TakeWarSupplies {
  Goods cards;

  static constexpr MoveTraits traits{.bad_choice = {"bad_pick", phrases.bad_supplies}};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(TakeWarSupplies, (cards))

/// The classic game's winner makes this move, so a record shows who that was (T31).
struct BeginArmageddon {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(BeginArmageddon, ())

// Missiles: see missiles.cpp and salvo.cpp.

struct BuyMissile {
  static constexpr MoveTraits traits{.when = moments::building, .reversible = true};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuyMissile, ())

inline constexpr Refusal bad_target{"bad_target", phrases.bad_target};

/// Opens a salvo, or adds to the one that is open.
struct LaunchMissile {
  Hex hex{};

  static constexpr MoveTraits traits{
      .when = moments::own_turn, .reveals_nothing = true, .bad_choice = bad_target};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(LaunchMissile, (hex))

struct LaunchThermonuclear {
  Hex hex{};

  static constexpr MoveTraits traits{
      .when = moments::own_turn, .reveals_nothing = true, .bad_choice = bad_target};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(LaunchThermonuclear, (hex))

struct EndSalvo {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(EndSalvo, ())

struct HoldFire {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(HoldFire, ())

// Fallout: see strike.cpp.

struct CleanUpHex {
  Hex hex{};

  static constexpr MoveTraits traits{.when = moments::own_turn,
                                     .bad_choice = {"bad_spot", phrases.bad_clean_up}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(CleanUpHex, (hex))

// The terrorist: see terrorist.cpp.

struct MoveTerrorist {
  Hex hex{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_terrorist_move}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(MoveTerrorist, (hex))

struct SabotageRoad {
  Edge edge{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_target", phrases.bad_road_target}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(SabotageRoad, (edge))

struct SabotageBuilding {
  Corner corner{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_target", phrases.bad_building_target}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(SabotageBuilding, (corner))

struct StealMissile {
  Seat victim{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_target", phrases.bad_theft}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(StealMissile, (victim))

struct ForgoSabotage {
  static constexpr MoveTraits traits{};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(ForgoSabotage, ())

struct ForceReroll {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(ForceReroll, ())

struct AcceptSabotage {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(AcceptSabotage, ())

struct AimStolenMissile {
  Hex hex{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_target", phrases.bad_stolen_target}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(AimStolenMissile, (hex))

// The end: see victory.cpp.

struct DeclareVictory {
  static constexpr MoveTraits traits{.when = moments::own_turn};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(DeclareVictory, ())

}  // namespace hexhold::thermonuclear
