#pragma once

#include "rules/classic/actions.hpp"

// The parts from which a game adds up the most that a seat could score on a map. Each is an upper
// bound that holds for every board that the map can deal.
namespace hexhold::classic {

inline constexpr int opening_buildings = 2;
inline constexpr int buildings_a_seat = full_supply.settlements + full_supply.cities;

/// The hexes that are land on some board, or may turn out to be under the fog.
Hexes possible_land(const Map& map);

/// The most buildings that one seat could have, by the distance rule and by where its two first
/// ones can lead. `rivals` other buildings stand on the map for good.
int most_buildings(const Map& map, int rivals);
/// The same, where the other seats' first buildings never leave the board.
int most_buildings(const Setup& setup);

/// For these buildings, as many of them cities as can be, with the awards and the deck's points.
int points_with(const Setup& setup, int buildings);

}  // namespace hexhold::classic
