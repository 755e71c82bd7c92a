#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

void reward(Play& play, Seats best) {
  if (best.has_one()) {
    ++expansion(play)[best.front()].defender_points;
    play.emit(everyone, DefenderNamed{best.front()});
    return;
  }
  for (const Seat seat : play.seats_from_current())
    if (best.has(seat)) play.then(DrawingProgress{seat});
  play.then(DiscardingProgress{});
}

void punish(Play& play, Seats weakest) {
  Seats choosing;
  for (const Seat seat : play.seats_from_current()) {
    if (!weakest.has(seat)) continue;
    if (const Corners cities = plain_cities(play.state(), seat); cities.has_one())
      pillage(play, seat, cities.front());
    else
      choosing.add(seat);
  }
  play.then(LosingCities{choosing});
}

void attack(Play& play) {
  const BarbariansAttacked battle = attack_now(play.state());
  play.emit(everyone, battle);
  if (battle.catan_wins)
    reward(play, battle.singled_out);
  else
    punish(play, battle.singled_out);

  ExpansionState& all = expansion(play);
  for (Holdings& holdings : all.holdings)
    for (Knight& knight : holdings.knights) knight.active = false;
  all.barbarians = 0;
  if (!std::exchange(all.have_landed, true)) hooks(play.state()).wake_robber(play);
}

}  // namespace

int defence_of(const State& state, Seat seat) {
  int sum = 0;
  for (const Knight& knight : expansion(state)[seat].knights)
    sum += knight.active ? knight.strength : 0;
  return sum;
}

BarbariansAttacked attack_now(const State& state) {
  BarbariansAttacked battle;
  int defence = 0;
  for (const Seat seat : state.seats()) {
    battle.defences.push_back(static_cast<Count>(defence_of(state, seat)));
    defence += battle.defences.back();
    if (state.playing.has(seat)) battle.strength += state[seat].cities.size();
  }
  battle.catan_wins = defence >= battle.strength;

  const auto defence_by = [&](Seat seat) -> int { return battle.defences[index(seat)]; };
  if (battle.catan_wins) {
    battle.singled_out = classic::leaders(state, 1, defence_by);
  } else {
    // The further a seat's defence is below the barbarians' strength, the weaker it is.
    battle.singled_out = classic::leaders(state, 1, [&](Seat seat) {
      return plain_cities(state, seat).any() ? battle.strength - defence_by(seat) : 0;
    });
  }
  return battle;
}

void advance_barbarians(Play& play) {
  Count& step = expansion(play).barbarians;
  ++step;
  play.emit(everyone, BarbariansAdvanced{step});
  if (step == barbarian_steps) attack(play);
}

void Hooks::wake_robber(Play& play) const {
  play.emit(everyone, RobberAwoke{play.state().board.robber, play.state().board.pirate});
}

void LosingCities::list(const State& state, Seat mover, Moves& moves) const {
  classic::list_each<LoseCity>(plain_cities(state, mover), moves);
}

// Gives up the poorest city, and one with a wall last.
Move LosingCities::default_move(const State& state, Seat mover) const {
  return LoseCity{std::ranges::min(plain_cities(state, mover), {}, [&](Corner city) {
    return std::pair{std::ranges::count(expansion(state)[mover].walls, city),
                     state.board.pips((*state.island)[city].hexes)};
  })};
}

void LosingCities::perform(Play& play, Seat mover, const Move& move) const {
  pillage(play, mover, move.as<LoseCity>().corner);
  play.then(LosingCities{owing - mover});
}

}  // namespace hexhold::cities_knights
