#include "rules/classic/actions.hpp"

namespace hexhold::classic {

void pay(Play& play, Seat seat, const Goods& cards) {
  play.emit(everyone, Paid{seat, cards});
  play.transfer(seat, the_bank, cards, TransferCause::payment);
}

void take_from_bank(Play& play, Seat seat, const Goods& cards) {
  const Goods taken = play.state().bank.part_of(cards);
  play.emit(everyone, Took{seat, taken});
  play.transfer(the_bank, seat, taken, TransferCause::grant);
}

void steal(Play& play, Seat thief, Seat victim) {
  const Good resource = play.chance().good_from(play[victim].hand);
  play.emit({Seats{thief, victim}}, Stole{thief, victim, resource}, Stole{thief, victim});
  play.transfer(victim, thief, Goods::of(resource), TransferCause::theft);
}

void forfeit_hand(Play& play, Seat seat) {
  play.transfer(seat, the_bank, play[seat].hand, TransferCause::forfeit);
}

List<Goods, 36> picks_from(const Goods& pile, int count) {
  List<Goods, 36> picks;
  for (const Good first : card_goods) {
    if (pile[first] == 0) continue;
    const Goods one = Goods::of(first);
    const Goods rest = pile - one;
    if (count == 1) picks.push_back(one);
    for (const Good second : card_goods)
      if (count == 2 && second >= first && rest[second] > 0)
        picks.push_back(one + Goods::of(second));
  }
  return picks;
}

Goods spare_cards(const Goods& hand, int count) {
  Goods cards;
  const auto left = [&](Good good) { return hand[good] - cards[good]; };
  while (cards.cards() < count) cards.add(*std::ranges::max_element(card_goods, {}, left), 1);
  return cards;
}

Goods scarce_resources(const State& state, Seat seat, int count) {
  Goods cards;
  const auto held = [&](Good good) {
    return std::pair{cards[good] == state.bank[good], state[seat].hand[good] + cards[good]};
  };
  while (cards.cards() < count) cards.add(*std::ranges::min_element(resources, {}, held), 1);
  return cards;
}

}  // namespace hexhold::classic
