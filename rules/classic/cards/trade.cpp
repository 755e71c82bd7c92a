#include <utility>

#include "rules/classic/actions.hpp"
#include "rules/classic/phrases.hpp"

namespace hexhold::classic {
namespace {

Offer& offer_numbered(Play& play, int number) {
  return *std::ranges::find(play.state().offers, number, &Offer::number);
}

void close_offer(Play& play, int number) {
  play.state().offers.erase_if([&](const Offer& offer) { return offer.number == number; });
}

void withdraw(Play& play, Seat maker, int number) {
  close_offer(play, number);
  play.emit(everyone, OfferWithdrawn{maker, number});
}

void answer(Play& play, Seat seat, int number, bool accepted) {
  Offer& offer = offer_numbered(play, number);
  (accepted ? offer.accepted : offer.declined).add(seat);
  (accepted ? offer.declined : offer.accepted).remove(seat);
  play.emit(everyone, OfferAnswered{seat, number, accepted});
}

Seats partners_of(const State& state, Seat seat) {
  return (seat == state.turn.seat ? state.playing : state.playing & Seats{state.turn.seat}) - seat;
}

bool can_address(const State& state, Seat seat, std::optional<Seats> to) {
  return !to || (to->any() && (*to - partners_of(state, seat)).empty());
}

bool can_give(const State& state, Seat seat, const Goods& give) {
  return !give.empty() && state[seat].hand.holds(give);
}

bool can_offer(const State& state, Seat seat, const Goods& give, const Goods& get) {
  const auto on_both_sides = [&](Good good) { return give[good] > 0 && get[good] > 0; };
  return can_give(state, seat, give) && get.covers({}) && !get.empty() &&
         std::ranges::none_of(all_goods, on_both_sides);
}

void post_offer(Play& play, Offer offer) {
  State& state = play.state();
  const Seat maker = offer.maker;
  if (std::cmp_equal(std::ranges::count(state.offers, maker, &Offer::maker), max_offers_a_seat))
    withdraw(play, maker, std::ranges::find(state.offers, maker, &Offer::maker)->number);

  offer.number = state.offers_made++;
  state.offers.push_back(offer);
  play.emit(everyone,
            Offered{maker, offer.number, offer.give, offer.get, offer.to, offer.counters});
}

void complete_trade(Play& play, int number, Seat partner) {
  const Offer agreed = offer_numbered(play, number);
  close_offer(play, number);
  if (agreed.counters) close_offer(play, *agreed.counters);
  rules(play).exchange(play, agreed, partner);
}

}  // namespace

Goods Classic::rates(const State& state, Seat seat) const {
  const HarborTrades held = state[seat].harbors;
  Goods best = Goods::of_each_resource(held.has(HarborTrade::any) ? harbor_rates.any : bank_rate);
  for (const HarborTrade trade : held - HarborTrade::any) {
    const auto resource = static_cast<Good>(trade);
    best.add(resource, harbor_rates[trade] - best[resource]);
  }
  return best;
}

void Classic::bank_trades(const State& state, Seat seat, Moves& moves) const {
  // Most hands are too small for even the best rate.
  if (Goods::of_each_resource(1).covers(state[seat].hand)) return;

  const Goods best = rates(state, seat);
#pragma GCC unroll 5
  for (const Good good : resources)
    if (state[seat].hand[good] >= best[good])
      list_bank_trades(state, Goods::of(good, best[good]), moves);
}

void list_bank_trades(const State& state, const Goods& give, Moves& moves) {
#pragma GCC unroll 5  // so that each `get` is a constant
  for (const Good get : resources)
    if (give[get] == 0 && state.bank[get] > 0) moves.emplace_back(TradeBank{give, Goods::of(get)});
}

std::optional<Refusal> TradeBank::refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
  return Refusal{"cannot_pay", phrases.below_bank_rate};
}

void TradeBank::perform(Play& play, Seat seat) const {
  play.emit(everyone, BankTraded{seat, give, get});
  play.exchange(seat, the_bank, give, get, TransferCause::trade);
}

bool is_player_trade(const MoveType& type) {
  return is_one_of<OfferTrade, InviteOffers, CounterTrade, AcceptTrade, DeclineTrade, CancelTrade,
                   ConfirmTrade>(type);
}

void list_player_trades(const State& state, Seat seat, Moves& moves) {
  const bool has_goods = !state[seat].hand.empty();
  if (has_goods && (state.playing - seat).any()) {
    moves.emplace_back(OpenOfferTrade{});
    moves.emplace_back(OpenInviteOffers{});
  }

  for (const Offer& offer : state.offers) {
    if (offer.maker == seat) {
      for (const Seat partner : offer.accepted)
        moves.emplace_back(ConfirmTrade{offer.number, partner});
      moves.emplace_back(CancelTrade{offer.number});
    } else if (offer.to.has(seat)) {
      if (!offer.accepted.has(seat) && !offer.get.empty() && state[seat].hand.covers(offer.get))
        moves.emplace_back(AcceptTrade{offer.number});
      if (!offer.declined.has(seat)) moves.emplace_back(DeclineTrade{offer.number});
      if (has_goods) moves.emplace_back(OpenCounterTrade{offer.number});
    }
  }
}

// This runs after every move, so both seats can pay whenever a trade is confirmed (C14).
void prune_offers(Play& play) {
  const State& state = play.state();
  for (const Offer& offer : Offers{state.offers}) {
    const bool honoured = state[offer.maker].hand.covers(offer.give);
    if (!honoured || !offer.to.meets(state.playing)) {
      withdraw(play, offer.maker, offer.number);
      continue;
    }
    for (const Seat seat : offer.accepted)
      if (!state[seat].hand.covers(offer.get)) answer(play, seat, offer.number, false);
  }
}

bool OpenOfferTrade::admits(const State& state, Seat seat, const OfferTrade& offer) const {
  return can_offer(state, seat, offer.give, offer.get) && can_address(state, seat, offer.to);
}

std::optional<Refusal> OfferTrade::refusal_if_unlisted(const State& state, Seat seat) {
  if (state[seat].hand.empty()) return Refusal{"cannot_pay", phrases.nothing_to_offer};
  return std::nullopt;
}

void OfferTrade::perform(Play& play, Seat seat) const {
  post_offer(play, {.maker = seat,
                    .give = give,
                    .get = get,
                    .to = to.value_or(partners_of(play.state(), seat))});
}

bool OpenInviteOffers::admits(const State& state, Seat seat, const InviteOffers& invitation) const {
  return can_give(state, seat, invitation.give) && can_address(state, seat, invitation.to);
}

std::optional<Refusal> InviteOffers::refusal_if_unlisted(const State& state, Seat seat) {
  return OfferTrade::refusal_if_unlisted(state, seat);
}

void InviteOffers::perform(Play& play, Seat seat) const {
  OfferTrade{.give = give, .to = to}.perform(play, seat);
}

bool OpenCounterTrade::admits(const State& state, Seat seat, const CounterTrade& counter) const {
  return counter.offer == offer && can_offer(state, seat, counter.give, counter.get);
}

std::optional<Refusal> CounterTrade::refusal_if_unlisted(const State& state, Seat seat) {
  return OfferTrade::refusal_if_unlisted(state, seat).value_or(no_such_offer);
}

void CounterTrade::perform(Play& play, Seat seat) const {
  const Offer original = offer_numbered(play, offer);
  if (!original.declined.has(seat)) answer(play, seat, offer, false);
  for (const Offer& earlier : Offers{play.state().offers})
    if (earlier.maker == seat && earlier.counters == offer) withdraw(play, seat, earlier.number);
  post_offer(play,
             {.maker = seat, .give = give, .get = get, .to = {original.maker}, .counters = offer});
}

// A counter-offer has one addressee, so its maker has no partner left to pick.
void AcceptTrade::perform(Play& play, Seat seat) const {
  if (offer_numbered(play, offer).counters)
    complete_trade(play, offer, seat);
  else
    answer(play, seat, offer, true);
}

void DeclineTrade::perform(Play& play, Seat seat) const { answer(play, seat, offer, false); }

void CancelTrade::perform(Play& play, Seat seat) const { withdraw(play, seat, offer); }

void ConfirmTrade::perform(Play& play, Seat /*seat*/) const { complete_trade(play, offer, with); }

void Classic::exchange(Play& play, const Offer& offer, Seat partner) const {
  play.emit(everyone, Traded{offer.maker, partner, offer.give, offer.get});
  play.exchange(offer.maker, partner, offer.give, offer.get, TransferCause::trade);
}

}  // namespace hexhold::classic
