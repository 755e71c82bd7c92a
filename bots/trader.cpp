#include "bots/trader.hpp"

#include "rules/classic/actions.hpp"

namespace hexhold::bots {
namespace {

constexpr double least_gain = 0.02;
/// Every offer costs the table some time, so it must be worth more than a yes.
constexpr double least_gain_to_offer = 0.05;
/// A bot holds this many of a resource before it offers two of them for one card.
constexpr int plenty = 3;

}  // namespace

State Trader::traded(Seat partner, const Goods& give, const Goods& get) const {
  State next = state_;
  next[seat_].hand += get - give;
  next[partner].hand += give - get;
  return next;
}

std::optional<double> Trader::gain(Seat partner, const Goods& give, const Goods& get) const {
  if (!state_[seat_].hand.covers(give) || judge_.about_to_win(state_, partner)) return std::nullopt;
  const double gain = appraise_(traded(partner, give, get)) - now_;
  return gain >= least_gain ? std::optional{gain} : std::nullopt;
}

bool Trader::would_tempt(Seat partner, const Goods& give, const Goods& get) const {
  return state_[partner].hand.covers(get) && judge_.holdings(traded(partner, give, get), partner) >=
                                                 judge_.holdings(state_, partner) + least_gain;
}

// One card for what is on offer: the one that the inviter is likeliest to take.
Move Trader::counter(const Offer& invitation) const {
  Move best = classic::DeclineTrade{invitation.number};
  double most = std::numeric_limits<double>::lowest();
  for (const Good good : resources) {
    const Goods card = Goods::of(good);
    if (invitation.give[good] > 0 || !gain(invitation.maker, card, invitation.give)) continue;
    const double appeal =
        judge_.holdings(traded(invitation.maker, card, invitation.give), invitation.maker);
    if (appeal > most) best = classic::CounterTrade{invitation.number, card, invitation.give};
    most = std::max(most, appeal);
  }
  return best;
}

Move Trader::answer(const Offer& offer) const {
  if (offer.get.empty()) return counter(offer);
  if (gain(offer.maker, offer.get, offer.give)) return classic::AcceptTrade{offer.number};
  return classic::DeclineTrade{offer.number};
}

Move Trader::close(const Offer& offer) const {
  Move best = classic::CancelTrade{offer.number};
  std::optional<double> most;
  for (const Seat partner : offer.accepted) {
    const auto gained = gain(partner, offer.give, offer.get);
    if (gained > most) best = classic::ConfirmTrade{offer.number, partner};
    most = std::max(most, gained);
  }
  return best;
}

std::optional<Move> Trader::propose(const Memory& memory) const {
  if (judge_.about_to_win(state_, seat_)) return std::nullopt;  // it would refuse in their place

  std::optional<Move> best;
  double most = least_gain_to_offer;
  const auto weigh = [&](const Goods& give, const Goods& get) {
    if (memory.has_offered(seat_, give, get)) return;
    for (const Seat partner : state_.playing - seat_) {
      if (judge_.about_to_win(state_, partner) || !would_tempt(partner, give, get)) continue;
      const double gained = gain(partner, give, get).value_or(0);
      if (gained > most) best = classic::OfferTrade{give, get};
      most = std::max(most, gained);
      return;
    }
  };
  for (const Good spare : resources) {
    const int held = state_[seat_].hand[spare];
    for (const Good wanted : resources) {
      if (wanted == spare || held == 0) continue;
      weigh(Goods::of(spare), Goods::of(wanted));
      if (held >= plenty) weigh(Goods::of(spare, 2), Goods::of(wanted));
    }
  }
  return best;
}

}  // namespace hexhold::bots
