#pragma once

#include "rules/zombies/attack.hpp"
#include "rules/zombies/hordes.hpp"

namespace hexhold::zombies {

struct Horde {
  Hex hex{};
  Count size = 0;
  List<Hex, 6> spreads_to;  ///< if it is full, the hexes that one more zombie would infest
};
HEXHOLD_DATA(Horde, (hex, size, spreads_to))

/// The game's own part of a view: the danger, worked out for a client that holds no rules.
struct ZombieOutlook {
  List<Horde, max_hexes> hordes;
  Hexes clear;
  List<Count, max_seats> damage;  ///< by seat: what an attack would cost now
  Corners threatened;             ///< the buildings that would take that damage
  bool attacks = false;           ///< whether a 7 is an attack yet
  DamageWorth worth;
};
HEXHOLD_EXTRA(ZombieOutlook, (hordes, clear, damage, threatened, attacks, worth))

ZombieOutlook outlook(const State& state);

}  // namespace hexhold::zombies
