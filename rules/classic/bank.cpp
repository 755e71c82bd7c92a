#include "rules/classic/actions.hpp"

namespace hexhold::classic {

void pay(Play& play, Seat seat, const Goods& cards) {
  play[seat].hand -= cards;
  play.state().bank += cards;
  play.tell(everyone, Paid{seat, cards});
}

void take(Play& play, Seat seat, const Goods& cards) {
  Goods& bank = play.state().bank;
  const Goods taken = bank.part_of(cards);
  bank -= taken;
  play[seat].hand += taken;
  play.tell(everyone, Took{seat, taken});
}

void steal(Play& play, Seat thief, Seat victim) {
  const Good resource = play.chance().resource_from(play[victim].hand);
  play[victim].hand.add(resource, -1);
  play[thief].hand.add(resource, 1);
  play.tell({Seats{thief, victim}}, Stole{thief, victim, resource}, Stole{thief, victim});
}

List<Goods, 15> picks_from(const Goods& pile, int count) {
  List<Goods, 15> picks;
  const auto offer = [&](const Goods& pick) {
    if (pile.covers(pick)) picks.push_back(pick);
  };
  for (const Good first : resources) {
    if (count == 1) offer(Goods::of(first));
    for (const Good second : resources)
      if (count == 2 && second >= first) offer(Goods::of(first) + Goods::of(second));
  }
  return picks;
}

}  // namespace hexhold::classic
