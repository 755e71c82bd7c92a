#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {

Corners wall_sites(const State& state, Seat seat) {
  const auto& walls = expansion(state)[seat].walls;
  if (walls.full()) return {};
  Corners sites = state[seat].cities;
  for (const Corner wall : walls) sites.remove(wall);
  return sites;
}

void place_wall(Play& play, Seat seat, Corner corner) {
  expansion(play)[seat].walls.push_back(corner);
  play.emit(everyone, WallBuilt{seat, corner});
}

std::optional<Refusal> BuildWall::refusal_if_unlisted(const State& state, Seat seat) {
  if (expansion(state)[seat].walls.full()) return Refusal{"no_pieces", classic::phrases.no_pieces};
  if (wall_sites(state, seat).empty()) return Refusal{"no_site", phrases.no_wall_site};
  return classic::cannot_pay;
}

void BuildWall::perform(Play& play, Seat seat) const {
  classic::pay(play, seat, wall_price);
  place_wall(play, seat, corner);
}

Corners plain_cities(const State& state, Seat seat) {
  Corners cities = state[seat].cities;
  for (const auto& metropolis : expansion(state).metropolises)
    if (metropolis) cities.remove(metropolis->corner);
  return cities;
}

Corners fallen_cities(const State& state, Seat seat) {
  Corners fallen;
  for (const Corner corner : expansion(state)[seat].fallen) fallen.add(corner);
  return fallen;
}

void pillage(Play& play, Seat seat, Corner corner) {
  Holdings& holdings = expansion(play)[seat];
  const bool falls = classic::rules(play).supply(play.state(), seat).settlements == 0;
  const bool had_wall = std::ranges::count(holdings.walls, corner) > 0;
  holdings.walls.erase_if([&](Corner wall) { return wall == corner; });
  if (falls) holdings.fallen.push_back(corner);
  play[seat].cities.remove(corner);
  play[seat].settlements.add(corner);
  play.emit(everyone, CityPillaged{seat, corner, falls, had_wall});
}

}  // namespace hexhold::cities_knights
