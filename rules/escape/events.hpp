#pragma once

#include "rules/core/state.hpp"

namespace hexhold::escape {

struct NetworksJoined {
  Seats seats;  ///< all who are now connected
};
HEXHOLD_EVENT(NetworksJoined, (seats))

struct CardGiven {
  Seat seat{};
  Seat to{};
  Good resource{};
};
HEXHOLD_EVENT(CardGiven, (seat, to, resource))

struct HorsemanRode {
  std::int32_t round = 0;
};
HEXHOLD_EVENT(HorsemanRode, (round))

struct HarborsFailed {};
HEXHOLD_EVENT(HarborsFailed, ())

struct NumberCollapsed {
  Dice dice;
  Hexes hexes;  ///< none, if the number had collapsed already
};
HEXHOLD_EVENT(NumberCollapsed, (dice, hexes))

struct DisasterRolled {
  Seat seat{};
  int die = 0;
  std::optional<Good> resource;  ///< left out on a 6
};
HEXHOLD_EVENT(DisasterRolled, (seat, die, resource))

/// These hexes produced nothing, and the disaster is over.
struct DisasterStruck {
  Good resource{};
  Hexes hexes;
};
HEXHOLD_EVENT(DisasterStruck, (resource, hexes))

struct ShipStocked {
  Seat seat{};
  Good resource{};
};
HEXHOLD_EVENT(ShipStocked, (seat, resource))

}  // namespace hexhold::escape
