#pragma once

#include "rules/classic/classic.hpp"

// What an expansion needs to say whether its own pieces keep a game going (G4).
namespace hexhold::classic {

/// Whether any one seat could ever come by `price`, with the help of all the others.
bool can_ever_pay(const State& state, const Goods& price);
bool can_ever_pay(const State& state, Seat seat, Item item);
/// From a Road Building card that is in hand, or is being played.
bool has_free_road(const State& state, Seat seat);

}  // namespace hexhold::classic
