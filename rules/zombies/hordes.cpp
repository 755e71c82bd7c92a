#include "rules/zombies/hordes.hpp"

#include "rules/classic/actions.hpp"

namespace hexhold::zombies {
namespace {

int buildings_beside(const State& state, Seat seat, Hexes hexes) {
  return (state[seat].buildings() & state.island->corners_of(hexes)).size();
}

}  // namespace

Hexes Hordes::of_at_least(int size) const {
  Hexes found;
  for (const Hex hex : Hexes::first(sizes.size()))
    if ((*this)[hex] >= size) found.add(hex);
  return found;
}

Hexes clear_hexes(const State& state) {
  return state.board.numbered() - hordes(state).of_at_least(1);
}

Hexes gaining_from(const State& state, Hex hex) {
  const auto has_room = [&](Hex each) {
    return state.board[each].number && hordes(state)[each] < full_horde;
  };
  if (has_room(hex)) return {hex};

  Hexes gaining;
  for (const Hex neighbour : (*state.island)[hex].neighbours)
    if (has_room(neighbour)) gaining.add(neighbour);
  return gaining;
}

void raise_zombie(Play& play, int number) {
  const Seat roller = play.turn().seat;
  Hexes sites;
  for (const Hex hex : play.state().board.showing(number))
    if (gaining_from(play.state(), hex).any()) sites.add(hex);

  if (sites.has_one()) AddZombie{sites.front()}.perform(play, roller);
  if (sites.size() > 1) play.then(ZombieRising{roller, sites});
}

void AddZombie::perform(Play& play, Seat seat) const {
  Hordes& sizes = hordes(play);
  const Hexes gaining = gaining_from(play.state(), hex);
  for (const Hex each : gaining) sizes.set(each, sizes[each] + 1);

  if (gaining.has(hex))
    play.emit(everyone, ZombieRose{seat, hex, sizes[hex]});
  else
    play.emit(everyone, ZombiesSpread{seat, hex, gaining});
}

void ZombieRising::list(const State& /*state*/, Seat /*mover*/, Moves& moves) const {
  classic::list_each<AddZombie>(sites, moves);
}

// Picks the hex that threatens the fewest of the seat's own buildings.
Move ZombieRising::default_move(const State& state, Seat mover) const {
  return AddZombie{std::ranges::min(sites, {}, [&](Hex hex) {
    return buildings_beside(state, mover, gaining_from(state, hex));
  })};
}

void KillZombies::perform(Play& play, Seat seat) const {
  play.emit(everyone, ZombiesKilled{seat, hex, hordes(play)[hex]});
  hordes(play).set(hex, 0);
}

Seats ZombieHunt::waits_for(const State& state) const {
  return hordes(state).of_at_least(1).any() ? Seats{seat} : Seats{};
}

void ZombieHunt::list(const State& state, Seat /*mover*/, Moves& moves) const {
  classic::list_each<KillZombies>(hordes(state).of_at_least(1), moves);
}

// Picks the horde that is the greatest threat to the seat's own buildings.
Move ZombieHunt::default_move(const State& state, Seat mover) const {
  return KillZombies{std::ranges::max(hordes(state).of_at_least(1), {}, [&](Hex hex) {
    return hordes(state)[hex] * buildings_beside(state, mover, {hex});
  })};
}

}  // namespace hexhold::zombies
