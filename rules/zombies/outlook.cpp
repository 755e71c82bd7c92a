#include "rules/zombies/outlook.hpp"

namespace hexhold::zombies {

ZombieOutlook outlook(const State& state) {
  ZombieOutlook seen{.clear = clear_hexes(state),
                     .attacks = state.turn.round >= first_attack_round,
                     .worth = worth};
  for (const Hex hex : hordes(state).of_at_least(1)) {
    Horde horde{hex, static_cast<Count>(hordes(state)[hex])};
    std::ranges::copy(gaining_from(state, hex) - hex, std::back_inserter(horde.spreads_to));
    seen.hordes.push_back(horde);
  }
  for (const Seat seat : state.seats())
    seen.damage.push_back(static_cast<Count>(damage(state, seat)));
  for (const Seat seat : state.playing)
    for (const Corner corner : state[seat].buildings())
      if (damage_at(state, seat, corner) > 0) seen.threatened.add(corner);
  return seen;
}

}  // namespace hexhold::zombies
