#include "rules/thermonuclear/actions.hpp"
#include "rules/thermonuclear/phrases.hpp"

// Buying, holding and trading missiles: T10 to T13.
namespace hexhold::thermonuclear {
namespace {

constexpr int least_cap = 1;
constexpr int smallest_largest_arsenal = 3;

/// Notes missiles that came to a seat, or that left it other than by a launch. The first to leave
/// are those that can't be launched yet.
void note_change(Play& play, Seat seat, int change) {
  Count& unready = war(play).unready[index(seat)];
  unready = static_cast<Count>(std::max(0, unready + change));
}

}  // namespace

int missile_cap(const Player& player) {
  return std::max(least_cap, player.settlements.size() + (2 * player.cities.size()));
}

int ready_missiles(const State& state, Seat seat) {
  return std::max(0, state[seat].hand[missile] - war(state).unready[index(seat)]);
}

std::optional<Refusal> BuyMissile::refusal_if_unlisted(const State& state, Seat seat) {
  if (state[seat].hand[missile] >= missile_cap(state[seat]))
    return Refusal{"missile_cap", phrases.missile_cap};
  if (state.bank[missile] == 0) return Refusal{"no_missiles", phrases.missiles_sold_out};
  if (!state[seat].hand.covers(missile_price)) return classic::cannot_pay;
  return std::nullopt;
}

void BuyMissile::perform(Play& play, Seat seat) const {
  classic::pay(play, seat, missile_price);
  play.emit(everyone, MissileBought{seat});
  play.transfer(the_bank, seat, one_missile, TransferCause::other);
  note_change(play, seat, 1);
}

void lose_missiles(Play& play, Seat seat, int count) {
  play.transfer(seat, the_bank, Goods::of(missile, count), TransferCause::discard);
  note_change(play, seat, -count);
}

void steal_missile(Play& play, Seat thief, Seat victim) {
  play.emit(everyone, MissileStolen{thief, victim});
  play.transfer(victim, thief, one_missile, TransferCause::theft);
  play.transfer(thief, the_bank, one_missile, TransferCause::payment);
  note_change(play, victim, -1);
}

void Thermonuclear::exchange(Play& play, const Offer& offer, Seat partner) const {
  Classic::exchange(play, offer, partner);
  const int handed_over = offer.give[missile] - offer.get[missile];
  note_change(play, offer.maker, -handed_over);
  note_change(play, partner, handed_over);
}

void review_arsenals(Play& play) {
  const State& state = play.state();
  const auto has_several = [](const Player& player) { return player.hand[missile] > least_cap; };
  if (!war(state).largest_arsenal && std::ranges::none_of(state.players, has_several)) return;

  const auto missiles = [&](Seat seat) { return state[seat].hand[missile]; };
  for (const Seat seat : state.playing) {
    const int excess = missiles(seat) - missile_cap(state[seat]);
    if (excess <= 0) continue;
    play.emit(everyone, MissilesScrapped{seat, excess});
    lose_missiles(play, seat, excess);
  }

  const Seats best = classic::leaders(state, smallest_largest_arsenal, missiles);
  classic::move_award(play, "largest_arsenal", war(play).largest_arsenal,
                      best.has_one() ? std::optional{best.front()} : std::nullopt);
}

bool might_hold(const State& state, Seat seat, Card card) {
  if (state[seat].cards == state[seat].fresh) return false;
  int unseen = classic::rules(state).stock(state).deck[card];
  for (const Player& player : state.players) unseen -= player.played[card];
  return unseen > 0;
}

}  // namespace hexhold::thermonuclear
