#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {

Seats opponents_holding(const State& state, Seat seat, int cards) {
  return (state.playing - seat).where([&](Seat other) {
    return state[other].hand.cards() >= cards;
  });
}

Seats ahead_of(const State& state, Seat seat, Seats seats, int lead) {
  const auto points = [&](Seat anyone) { return state.game().score(state, anyone).total(); };
  const int least = points(seat) + lead;
  return seats.where([&](Seat other) { return points(other) >= least; });
}

void pass_cards(Play& play, Seat from, Seat to, Goods cards) {
  play.emit({Seats{from, to}}, CardsPassed{from, to, cards.cards(), cards},
            CardsPassed{from, to, cards.cards()});
  play.transfer(from, to, cards, TransferCause::theft);
}

}  // namespace hexhold::cities_knights
