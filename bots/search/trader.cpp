#include "bots/search/trader.hpp"

#include "rules/classic/actions.hpp"

namespace hexhold::bots {
namespace {

/// A bot holds this many of a resource before it offers two of them for one card.
constexpr int min_held_to_offer_two = 3;

}  // namespace

Seats askable(const State& state, Seat seat, const Evaluator& evaluator, const Memory& memory) {
  const Seats rivals = state.playing - seat;
  Seats seats;
  for (const Seat rival : rivals - memory.asked_by(seat, rivals.size()))
    if (state[rival].hand.cards() > 0 && !evaluator.is_about_to_win(state, rival)) seats.add(rival);
  return seats;
}

State Trader::after_trade(Seat partner, const Goods& give, const Goods& get) const {
  State next = state_;
  next[seat_].hand += get - give;
  next[partner].hand += give - get;
  return next;
}

std::optional<double> Trader::gain(Seat partner, const Goods& give, const Goods& get) const {
  if (!state_[seat_].hand.covers(give) || evaluator_.is_about_to_win(state_, partner))
    return std::nullopt;
  const double gain = value_of_(after_trade(partner, give, get)) - present_value_;
  return gain >= min_gain_to_accept ? std::optional{gain} : std::nullopt;
}

bool Trader::would_tempt(Seat partner, const Goods& give, const Goods& get) const {
  return state_[partner].hand.covers(get) &&
         evaluator_.hand_value(after_trade(partner, give, get), partner) >=
             evaluator_.hand_value(state_, partner) + min_gain_to_accept;
}

// The bot offers one card for what is on offer, and picks the one that the inviter wants most.
Move Trader::counter(const Offer& invitation) const {
  const Seat inviter = invitation.maker;
  Move best = classic::DeclineTrade{invitation.number};
  double best_appeal = std::numeric_limits<double>::lowest();
  for (const Good good : card_goods) {
    const Goods card = Goods::of(good);
    if (invitation.give[good] > 0 || !gain(inviter, card, invitation.give)) continue;
    const double appeal =
        evaluator_.hand_value(after_trade(inviter, card, invitation.give), inviter);
    if (appeal > best_appeal)
      best = classic::CounterTrade{invitation.number, card, invitation.give};
    best_appeal = std::max(best_appeal, appeal);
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
  std::optional<double> best_gain;
  for (const Seat partner : offer.accepted) {
    const auto gained = gain(partner, offer.give, offer.get);
    if (gained > best_gain) best = classic::ConfirmTrade{offer.number, partner};
    best_gain = std::max(best_gain, gained);
  }
  return best;
}

std::optional<Move> Trader::propose(const Memory& memory) const {
  // No sensible player would trade with a seat that is about to win.
  if (evaluator_.is_about_to_win(state_, seat_)) return std::nullopt;

  const Seats partners = askable(state_, seat_, evaluator_, memory);
  std::optional<Move> best;
  double best_gain = min_gain_to_offer;
  const auto consider = [&](const Goods& give, const Goods& get) {
    if (memory.was_refused(seat_, give, get)) return;
    for (const Seat partner : partners) {
      if (!would_tempt(partner, give, get)) continue;
      const double gained = gain(partner, give, get).value_or(0);
      if (gained > best_gain) best = classic::OfferTrade{give, get, partners};
      best_gain = std::max(best_gain, gained);
      return;
    }
  };
  for (const Good spare : card_goods) {
    const int held = state_[seat_].hand[spare];
    for (const Good wanted : card_goods) {
      if (wanted == spare || held == 0) continue;
      consider(Goods::of(spare), Goods::of(wanted));
      if (held >= min_held_to_offer_two) consider(Goods::of(spare, 2), Goods::of(wanted));
    }
  }
  return best;
}

}  // namespace hexhold::bots
