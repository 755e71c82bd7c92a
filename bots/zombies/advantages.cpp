#include "bots/zombies/advantages.hpp"

#include "rules/zombies/attack.hpp"
#include "rules/zombies/hordes.hpp"

namespace hexhold::bots::zombies_bot {
namespace {

using namespace zombies;

double zombies_on(const State& state, Hexes hexes) {
  int count = 0;
  for (const Hex hex : hexes) count += hordes(state)[hex];
  return count;
}

double zombies_beside(const State& state, Seat seat) {
  double count = 0;
  for (const Corner corner : state[seat].buildings())
    count += zombies_on(state, (*state.island)[corner].hexes);
  return count;
}

double zombies_beside_rivals(const State& state, Seat seat) {
  double count = 0;
  for (const Seat rival : state.playing - seat) count += zombies_beside(state, rival);
  return count;
}

}  // namespace

std::vector<Advantage> advantages() {
  return {
      {zombies::phrases.less_damage,
       [](const State& state, Seat seat) { return -1.0 * damage(state, seat); }},
      {zombies::phrases.fewer_zombies,
       [](const State& state, Seat seat) { return -zombies_beside(state, seat); }},
      {.sentence = zombies::phrases.zombies_at_rivals,
       .measure = zombies_beside_rivals,
       .is_minor = true},
  };
}

}  // namespace hexhold::bots::zombies_bot
