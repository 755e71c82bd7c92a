#pragma once

#include "rules/core/state.hpp"

namespace hexhold::seafarers {

struct ShipBuilt {
  Seat seat{};
  Edge edge{};
};
HEXHOLD_EVENT(ShipBuilt, (seat, edge))

struct ShipMoved {
  Seat seat{};
  Edge from{}, to{};
};
HEXHOLD_EVENT(ShipMoved, (seat, from, to))

struct PirateMoved {
  Seat seat{};
  Hex hex{};
};
HEXHOLD_EVENT(PirateMoved, (seat, hex))

struct FogLifted {
  Seat seat{};
  Hex hex{};
  Terrain terrain{};
  std::optional<std::uint8_t> number;
};
HEXHOLD_EVENT(FogLifted, (seat, hex, terrain, number))

struct GoldPicked {
  Seat seat{};
  Goods cards;
};
HEXHOLD_EVENT(GoldPicked, (seat, cards))

/// A settlement earned the map's bonus.
struct IslandSettled {
  Seat seat{};
  Corner corner{};
  int points = 0;
};
HEXHOLD_EVENT(IslandSettled, (seat, corner, points))

}  // namespace hexhold::seafarers
