#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

constexpr Count bank_rate = 4;
constexpr int general_rate = 3;
constexpr int special_rate = 2;

Offer& offer_numbered(Play& play, int number) {
  return *std::ranges::find(play.state().offers, number, &Offer::number);
}

void close_offer(Play& play, int number) {
  play.state().offers.erase_if([&](const Offer& offer) { return offer.number == number; });
}

void withdraw(Play& play, Seat maker, int number) {
  close_offer(play, number);
  play.tell(everyone, OfferWithdrawn{maker, number});
}

void answer(Play& play, Seat seat, int number, bool accepted) {
  Offer& offer = offer_numbered(play, number);
  (accepted ? offer.accepted : offer.declined).add(seat);
  (accepted ? offer.declined : offer.accepted).remove(seat);
  play.tell(everyone, OfferAnswered{seat, number, accepted});
}

}  // namespace

Goods Classic::rates(const State& state, Seat seat) const {
  Goods best = Goods::of_each_resource(bank_rate);
  const auto lower = [&](Good good, int rate) { best.add(good, std::min(0, rate - best[good])); };

  const Corners buildings = state[seat].buildings();
  for (const Harbor& harbor : state.board.harbors) {
    if (!buildings.meets((*state.island)[harbor.edge].ends)) continue;
    if (harbor.trade == HarborTrade::any)
      for (const Good resource : resources) lower(resource, general_rate);
    else
      lower(static_cast<Good>(harbor.trade), special_rate);
  }
  return best;
}

void Classic::bank_trades(const State& state, Seat seat, Moves& moves) const {
  const Goods best = rates(state, seat);
  for (const Good give : resources) {
    if (state[seat].hand[give] < best[give]) continue;
    for (const Good get : resources)
      if (get != give && state.bank[get] > 0)
        moves.emplace_back(TradeBank{Goods::of(give, best[give]), Goods::of(get)});
  }
}

Obstacle TradeBank::obstacle(const State& /*state*/, Seat /*seat*/) {
  return Refusal{"cannot_pay",
                 "You don't have enough of any one resource to meet the bank's rate."};
}

void TradeBank::perform(Play& play, Seat seat) const {
  play[seat].hand += get - give;
  play.state().bank += give - get;
  play.tell(everyone, BankTraded{seat, give, get});
}

bool is_player_trade(const MoveType& type) {
  return is_one_of<OfferTrade, AcceptTrade, DeclineTrade, CancelTrade, ConfirmTrade>(type);
}

void list_player_trades(const State& state, Seat seat, Moves& moves) {
  if (state[seat].hand.total() > 0 && (state.playing - seat).any())
    moves.emplace_back(OpenOfferTrade{});

  for (const Offer& offer : state.offers) {
    if (offer.maker == seat) {
      for (const Seat partner : offer.accepted)
        moves.emplace_back(ConfirmTrade{offer.number, partner});
      moves.emplace_back(CancelTrade{offer.number});
    } else if (offer.to.has(seat)) {
      if (!offer.accepted.has(seat) && state[seat].hand.covers(offer.get))
        moves.emplace_back(AcceptTrade{offer.number});
      if (!offer.declined.has(seat)) moves.emplace_back(DeclineTrade{offer.number});
    }
  }
}

// Run after every move, so both hands are sound whenever an exchange is confirmed (C14).
void prune_offers(Play& play) {
  const State& state = play.state();
  if (state.offers.empty()) return;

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
  const auto on_both_sides = [&](Good good) { return offer.give[good] > 0 && offer.get[good] > 0; };
  return state[seat].hand.holds(offer.give) && offer.get.covers({}) && !offer.give.empty() &&
         !offer.get.empty() && std::ranges::none_of(all_goods, on_both_sides);
}

Obstacle OfferTrade::obstacle(const State& state, Seat seat) {
  if (state[seat].hand.total() == 0) return Refusal{"cannot_pay", "You have no card to offer."};
  return std::nullopt;
}

void OfferTrade::perform(Play& play, Seat seat) const {
  State& state = play.state();
  if (std::ranges::count(state.offers, seat, &Offer::maker) == max_offers_a_seat)
    withdraw(play, seat, std::ranges::find(state.offers, seat, &Offer::maker)->number);

  const Seats to = seat == state.turn.seat ? state.playing - seat : Seats{state.turn.seat};
  const std::int32_t number = state.offers_made++;
  state.offers.push_back({number, seat, give, get, to});
  play.tell(everyone, Offered{seat, number, give, get});
}

void AcceptTrade::perform(Play& play, Seat seat) const { answer(play, seat, offer, true); }

void DeclineTrade::perform(Play& play, Seat seat) const { answer(play, seat, offer, false); }

void CancelTrade::perform(Play& play, Seat seat) const { withdraw(play, seat, offer); }

void ConfirmTrade::perform(Play& play, Seat /*seat*/) const {
  const Offer agreed = offer_numbered(play, offer);
  close_offer(play, offer);
  rules(play).exchange(play, agreed, with);
}

void Classic::exchange(Play& play, const Offer& offer, Seat partner) const {
  play[offer.maker].hand += offer.get - offer.give;
  play[partner].hand += offer.give - offer.get;
  play.tell(everyone, Traded{offer.maker, partner, offer.give, offer.get});
}

}  // namespace hexhold::classic
