#pragma once

#include "rules/thermonuclear/steps.hpp"

namespace hexhold::thermonuclear {

struct ClassicGameWon {
  Seat seat{};
  int points = 0;
};
HEXHOLD_EVENT(ClassicGameWon, (seat, points))

struct ArmageddonBegan {};
HEXHOLD_EVENT(ArmageddonBegan, ())

/// Point cards from the classic game were laid face up.
struct PointCardsShown {
  Seat seat{};
  int count = 0;
};
HEXHOLD_EVENT(PointCardsShown, (seat, count))

struct MissileBought {
  Seat seat{};
};
HEXHOLD_EVENT(MissileBought, (seat))

/// A seat held more missiles than its buildings allow.
struct MissilesScrapped {
  Seat seat{};
  int count = 0;
};
HEXHOLD_EVENT(MissilesScrapped, (seat, count))

struct MissileLaunched {
  Seat seat{};
  Hex hex{};
  MissileKind kind{};
  std::optional<Seat> against;  ///< whom it answers
};
HEXHOLD_EVENT(MissileLaunched, (seat, hex, kind, against))

struct FireHeld {
  Seat seat{};
};
HEXHOLD_EVENT(FireHeld, (seat))

/// The Thermonuclear Missile causes one of these for each hex that it strikes.
struct MissileStruck {
  Seat seat{};
  Hex hex{};
  MissileKind kind{};
};
HEXHOLD_EVENT(MissileStruck, (seat, hex, kind))

struct MissileFellInSea {
  Seat seat{};
  Hex hex{};
};
HEXHOLD_EVENT(MissileFellInSea, (seat, hex))

/// The die for one of `seat`'s buildings beside a strike.
struct BlastRolled {
  Seat seat{};
  Corner corner{};
  bool city = false;
  int die = 0;
  bool hit = false;
};
HEXHOLD_EVENT(BlastRolled, (seat, corner, city, die, hit))

struct HexCleanedUp {
  Seat seat{};
  Hex hex{};
};
HEXHOLD_EVENT(HexCleanedUp, (seat, hex))

/// What a hex was before it sank.
struct SunkenTile {
  Terrain terrain{};
  std::optional<std::uint8_t> number;
};
HEXHOLD_DATA(SunkenTile, (terrain, number))

/// As many as fit in an event.
inline constexpr std::size_t most_sunken_tiles = 46;
using SunkenTiles = List<SunkenTile, most_sunken_tiles>;

struct CoastFlooded {
  Hexes hexes;
  /// In the order of `hexes`. Left out for a longer coast, and by an older hexhold.
  std::optional<SunkenTiles> tiles;
};
HEXHOLD_EVENT(CoastFlooded, (hexes, tiles))

/// Exactly half of the numbered hexes are now irradiated.
struct WrathAwoke {};
HEXHOLD_EVENT(WrathAwoke, ())

struct WrathStruck {
  Hexes hexes;
};
HEXHOLD_EVENT(WrathStruck, (hexes))

/// What a flood, or nature's wrath, took from one seat.
struct PiecesSweptAway {
  Seat seat{};
  Edges roads;
  Corners settlements, cities;
};
HEXHOLD_EVENT(PiecesSweptAway, (seat, roads, settlements, cities))

struct TerroristMoved {
  Seat seat{};
  Hex hex{};
};
HEXHOLD_EVENT(TerroristMoved, (seat, hex))

/// A strike or a flood took the terrorist off the board.
struct TerroristRemoved {};
HEXHOLD_EVENT(TerroristRemoved, ())

struct SabotageForgone {
  Seat seat{};
};
HEXHOLD_EVENT(SabotageForgone, (seat))

struct SabotageRolled {
  Sabotage attack;
  int die = 0;
  bool hit = false;
};
HEXHOLD_EVENT(SabotageRolled, (attack, die, hit))

struct MissileStolen {
  Seat seat{};
  Seat victim{};
};
HEXHOLD_EVENT(MissileStolen, (seat, victim))

struct VictoryDeclared {
  Seat seat{};
};
HEXHOLD_EVENT(VictoryDeclared, (seat))

struct DeclarationLapsed {
  Seat seat{};
};
HEXHOLD_EVENT(DeclarationLapsed, (seat))

/// The game is ending, and no missile was ever launched.
struct PeaceKept {};
HEXHOLD_EVENT(PeaceKept, ())

}  // namespace hexhold::thermonuclear
