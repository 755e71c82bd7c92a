#include "bots/cities_knights/advantages.hpp"

#include "rules/cities_knights/actions.hpp"
#include "rules/cities_knights/phrases.hpp"

namespace hexhold::bots::cities_knights_bot {
namespace {

using namespace cities_knights;

double improvements(const State& state, Seat seat) {
  int levels = 0;
  for (const Track track : tracks) levels += expansion(state)[seat].level(track);
  return levels;
}

double strength_of_all_knights(const State& state, Seat seat) {
  int strength = 0;
  for (const Knight& knight : expansion(state)[seat].knights) strength += knight.strength;
  return strength;
}

double walls_built(const State& state, Seat seat) {
  return static_cast<double>(expansion(state)[seat].walls.size());
}

double commodities_in_hand(const State& state, Seat seat) {
  int held = 0;
  for (const Good good : commodities) held += state[seat].hand[good];
  return held;
}

}  // namespace

std::vector<Advantage> advantages() {
  const auto& says = cities_knights::phrases;
  return {
      {says.more_improvements, improvements},
      {says.stronger_defence,
       [](const State& state, Seat seat) { return 1.0 * defence_of(state, seat); }},
      {says.stronger_knights, strength_of_all_knights},
      {says.more_walls, walls_built},
      {.sentence = says.more_commodities, .measure = commodities_in_hand, .is_minor = true},
  };
}

}  // namespace hexhold::bots::cities_knights_bot
