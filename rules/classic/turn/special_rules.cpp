#include "rules/classic/actions.hpp"

// The volcano, gold and technology options (O1 to O3), which combine freely.
namespace hexhold::classic {
namespace {

constexpr int erupting_face = 1;
constexpr int golden_face = 6;

bool is_settled(const State& state, Hex hex) {
  return state.built_on((*state.island)[hex].corners).any();
}

void wreck(Play& play, Seat seat, const Island::HexInfo& volcano) {
  const Player before = play[seat];
  for (const Edge edge : volcano.edges & before.roads) remove_road(play, seat, edge);
  // Settlements go first, so that their pieces are there for the cities.
  for (const Corner corner : volcano.corners & before.settlements)
    remove_building(play, seat, corner);
  for (const Corner corner : volcano.corners & before.cities) reduce_city(play, seat, corner);
}

void erupt(Play& play, Hex hex) {
  const State& state = play.state();
  const Players before = state.players;
  for (const Seat seat : state.seats()) wreck(play, seat, (*state.island)[hex]);
  measure_after_losses(play, before);

  for (const Seat seat : play.seats_from_current()) {
    if (state[seat].roads.any() || state[seat].buildings().any()) continue;
    play.emit(everyone, WipedOut{seat});
    retire(play, seat);
  }
}

}  // namespace

void roll_for_volcanoes(Play& play, Hexes producing) {
  const State& state = play.state();
  if (!state.setup.has(options::volcano)) return;

  for (const Hex hex : state.board.of(Terrain::mountains) & producing) {
    if (!is_settled(state, hex)) continue;
    const int die = play.chance().die();
    play.emit(everyone, VolcanoStirred{hex, die, die == erupting_face});
    if (die == erupting_face) erupt(play, hex);
  }
}

void roll_for_gold(Play& play, Hexes producing) {
  const State& state = play.state();
  const Seat roller = state.turn.seat;
  if (!state.setup.has(options::gold) || !state.playing.has(roller)) return;

  for (const Hex hex : state.board.of(Terrain::hills) & producing) {
    if (!is_settled(state, hex)) continue;
    const int die = play.chance().die();
    play.emit(everyone, GoldSought{roller, hex, die, die == golden_face});
    if (die == golden_face) ++play[roller].gold;
  }
}

int doubles_picks(const State& state) {
  return rules(state).parameters().doubles_picks + (state.setup.has(options::technology) ? 1 : 0);
}

Seats FreePicks::waits_for(const State& state) const {
  return left > 0 && state.bank.cards() > 0 ? Seats{seat} : Seats{};
}

void FreePicks::list(const State& state, Seat /*mover*/, Moves& moves) const {
  for (const Good resource : resources)
    if (state.bank[resource] > 0) moves.emplace_back(PickResource{resource});
}

void FreePicks::perform(Play& play, Seat mover, const Move& move) const {
  take_from_bank(play, mover, Goods::of(move.as<PickResource>().resource));
  play.then(FreePicks{seat, left - 1});
}

}  // namespace hexhold::classic
