#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

constexpr int crane_discount = 1;
constexpr int cards_a_hex = 2;
constexpr Goods medicine_price{.grain = 1, .ore = 2};

bool can_be_swapped(const Tile& tile) {
  constexpr auto fixed = std::to_array<std::uint8_t>({2, 6, 8, 12});
  return tile.number && std::ranges::count(fixed, *tile.number) == 0;
}

/// What Irrigation or Mining would bring.
Goods harvest_from(const State& state, Seat seat, Terrain terrain) {
  const Hexes hexes = state.island->hexes_at(state[seat].buildings()) & state.board.of(terrain);
  return state.bank.part_of(Goods::of(yield_of(terrain).value(), cards_a_hex * hexes.size()));
}

}  // namespace

// K46

void PlayAlchemist::list(const State& /*state*/, Seat /*seat*/, Moves& moves) {
  constexpr auto faces = std::to_array<Count>({1, 2, 3, 4, 5, 6});
  for (const Count red : faces)
    for (const Count yellow : faces) moves.emplace_back(PlayAlchemist{{red, yellow}});
}

void PlayAlchemist::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  roll_event(play, {dice.front(), dice.back()});
}

// K47

void PlayCrane::list(const State& state, Seat seat, Moves& moves) {
  for (const Improve& purchase : improvements(state, seat, crane_discount))
    moves.emplace_back(PlayCrane{purchase.track, purchase.corner});
}

void PlayCrane::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  improve(play, seat, {track, corner}, crane_discount);
}

// K48

void PlayEngineer::list(const State& state, Seat seat, Moves& moves) {
  classic::list_each<PlayEngineer>(wall_sites(state, seat), moves);
}

void PlayEngineer::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  place_wall(play, seat, corner);
}

// K49

void PlayInventor::list(const State& state, Seat /*seat*/, Moves& moves) {
  const Hexes swappable = state.board.where(can_be_swapped);
  for (const Hex first : swappable)
    for (const Hex second : swappable)
      if (state.board[first].number < state.board[second].number)
        moves.emplace_back(PlayInventor{{first, second}});
}

void PlayInventor::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  Tile& first = play.state().board[hexes.nth(0)];
  Tile& second = play.state().board[hexes.nth(1)];
  play.emit(everyone, NumbersSwapped{seat, {first, second}});
  std::swap(first.number, second.number);
}

// K50

void PlayIrrigation::list(const State& state, Seat seat, Moves& moves) {
  if (!harvest_from(state, seat, Terrain::fields).empty()) moves.emplace_back(PlayIrrigation{});
}

void PlayIrrigation::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  classic::take_from_bank(play, seat, harvest_from(play.state(), seat, Terrain::fields));
}

// K51

void PlayMedicine::list(const State& state, Seat seat, Moves& moves) {
  if (state[seat].hand.covers(medicine_price))
    classic::list_each<PlayMedicine>(classic::rules(state).city_sites(state, seat), moves);
}

void PlayMedicine::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  classic::pay(play, seat, medicine_price);
  classic::place_city(play, seat, corner);
}

// K52

void PlayMining::list(const State& state, Seat seat, Moves& moves) {
  if (!harvest_from(state, seat, Terrain::mountains).empty()) moves.emplace_back(PlayMining{});
}

void PlayMining::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  classic::take_from_bank(play, seat, harvest_from(play.state(), seat, Terrain::mountains));
}

// K55

void PlaySmith::list(const State& state, Seat seat, Moves& moves) {
  const Holdings& before = expansion(state)[seat];
  for (const Knight& first : before.knights) {
    if (promotion_hindrance(before, first)) continue;
    moves.emplace_back(PlaySmith{{first.corner}});

    Holdings after = before;
    ++knight_at(after, first.corner).strength;
    for (const Knight& second : after.knights)
      if (second.corner != first.corner && !promotion_hindrance(after, second))
        moves.emplace_back(PlaySmith{{first.corner, second.corner}});
  }
}

void PlaySmith::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  for (const Corner corner : corners) promote_knight(play, seat, corner);
}

}  // namespace hexhold::cities_knights
