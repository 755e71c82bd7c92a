#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

Fault broken_seat_invariant(const State& state, Seat seat) {
  const Holdings& holdings = expansion(state)[seat];
  const Player& player = state[seat];
  for (const int strength : {basic, strong, mighty})
    if (knights_left(holdings, strength) < 0) return "a seat has more knights than its supply";
  if (!state.playing.has(seat) && defence_of(state, seat) > 0)
    return "a seat that is out has an active knight";
  for (const Corner wall : holdings.walls)
    if (!player.cities.has(wall)) return "a wall has no city";
  if ((fallen_cities(state, seat) - player.settlements).any())
    return "a fallen city is no settlement";
  if (!holdings.fallen.empty() && classic::rules(state).supply(state, seat).settlements > 0)
    return "a city has fallen though a settlement piece is left";
  if (player.cards[Card::printer] + player.cards[Card::constitution] > 0)
    return "a point card is in a hand";
  return std::nullopt;
}

Fault broken_track_invariant(const State& state, Track track) {
  const Cards undrawn = undrawn_cards(state, track);
  if (std::ranges::min(undrawn.counts) < 0) return "a card under a deck is missing from it";

  const std::optional<Metropolis>& metropolis = expansion(state).metropolises[index(track)];
  if (!metropolis) return std::nullopt;
  if (!state[metropolis->seat].cities.has(metropolis->corner)) return "a metropolis has no city";
  if (expansion(state)[metropolis->seat].level(track) < metropolis_level)
    return "a metropolis was not earned";
  return std::nullopt;
}

}  // namespace

Fault broken_own_invariant(const State& state) {
  int knights = 0;
  for (const Seat seat : state.seats()) {
    if (Fault broken = broken_seat_invariant(state, seat)) return broken;
    knights += static_cast<int>(expansion(state)[seat].knights.size());
  }
  if (knights != (all_knights(state) - state.buildings()).size())
    return "a knight shares its corner";
  for (const Track track : tracks)
    if (Fault broken = broken_track_invariant(state, track)) return broken;
  if (expansion(state).barbarians >= barbarian_steps)
    return "the barbarians have sailed past the island";
  return std::nullopt;
}

}  // namespace hexhold::cities_knights
