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

// Fills up the smallest piles, which leaves the most varied hand.
Move PickingGold::default_move(const State& state, Seat mover) const {
  Goods cards;
  const auto held = [&](Good good) {
    return std::pair{cards[good] == state.bank[good], state[mover].hand[good] + cards[good]};
  };
  while (cards.cards() < count(state)) cards.add(*std::ranges::min_element(resources, {}, held), 1);
  return PickGold{cards};
}

void PickingGold::perform(Play& play, Seat mover, const Move& move) const {
  const Goods& cards = move.as<PickGold>().cards;
  play.emit(everyone, GoldPicked{mover, cards});
  play.transfer(the_bank, mover, cards, cause);
}

bool OpenPickGold::admits(const State& state, Seat /*seat*/, const PickGold& pick) const {
  return state.bank.holds(pick.cards) && pick.cards.cards() == count;
}

PickGold OpenPickGold::fill(const State& state, Seat /*seat*/, Random& random) const {
  Chance chance{random};
  Goods cards;
  while (cards.cards() < count) cards.add(chance.resource_from(state.bank - cards), 1);
  return {cards};
}

}  // namespace hexhold::seafarers
