#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {
namespace {

Hexes gold_among(const State& state, const Hexes& hexes) {
  return hexes.where([&](Hex hex) { return state.board[hex].terrain == Terrain::gold; });
}

}  // namespace

void queue_gold_picks(Play& play, const Hexes& producing) {
  const State& state = play.state();
  const Hexes fields = gold_among(state, producing);
  if (fields.empty()) return;

  for (const Seat seat : play.seats_from_current()) {
    int owed = 0;
    for (const Hex hex : fields) {
      const Corners& beside = (*state.island)[hex].corners;
      owed += gold_yield.picks_to(state[seat].settlements & beside, state[seat].cities & beside);
    }
    if (owed > 0) play.then(PickingGold{seat, owed});
  }
}

void queue_starting_gold(Play& play, Seat seat, Corner corner) {
  const State& state = play.state();
  const int fields = gold_among(state, (*state.island)[corner].hexes).size();
  if (fields > 0) play.then(PickingGold{seat, fields});
}

Seats PickingGold::waits_for(const State& state) const {
  return count(state) > 0 ? Seats{seat} : Seats{};
}

void PickingGold::list(const State& state, Seat /*mover*/, Moves& moves) const {
  moves.emplace_back(OpenPickGold{count(state)});
}

Move PickingGold::default_move(const State& state, Seat mover) const {
  return PickGold{classic::scarce_resources(state, mover, count(state))};
}

void PickingGold::perform(Play& play, Seat mover, const Move& move) const {
  const Goods& cards = move.as<PickGold>().cards;
  play.emit(everyone, GoldPicked{mover, cards});
  play.transfer(the_bank, mover, cards, cause);
}

bool OpenPickGold::admits(const State& state, Seat /*seat*/, const PickGold& pick) const {
  return state.bank.only_resources().holds(pick.cards) && pick.cards.cards() == count;
}

PickGold OpenPickGold::fill(const State& state, Seat /*seat*/, Random& random) const {
  return {Chance{random}.goods_from(state.bank.only_resources(), count)};
}

}  // namespace hexhold::seafarers
