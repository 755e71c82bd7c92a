#include "rules/new_catan/new_catan.hpp"
#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {
namespace {

constexpr int persuasion_tries = 2;

/// The opponents who hold a card, which all can see.
Seats opponents_with_cards(const State& state, Seat seat) {
  Seats holders;
  for (const Seat other : state.playing - seat)
    if (state[other].hand.cards() > 0) holders.add(other);
  return holders;
}

void list_helping_hand(const State& state, Seat seat, Moves& moves) {
  const auto shown = [&](Seat whose) { return state.game().score(state, whose).shown(); };
  for (const Seat other : opponents_with_cards(state, seat))
    if (shown(other) > shown(seat)) moves.emplace_back(TakeHelpingHand{other});
}

void list_points(const State& state, Seat seat, Moves& moves) {
  const Colony& now = colony(state);
  const int left = special_points - now.points_sold;
  if (left >= 1 && state[seat].hand.covers(point_price)) moves.emplace_back(BuySpecialPoints{1});
  if (left >= 2 && !now.pair_sold && state[seat].hand.covers(pair_price))
    moves.emplace_back(BuySpecialPoints{2});
}

Seats persuadable(const State& state, Seat seat) {
  const PersuasionTurn& turn = colony(state).persuasion;
  const Seats holders = opponents_with_cards(state, seat);
  if (turn.named) return holders & Seats{*turn.named};
  return turn.spared ? holders - *turn.spared : holders;
}

// Whatever the opponent holds, every resource can be asked for (G1).
void list_persuasion(const State& state, Seat seat, Moves& moves) {
  for (const Seat opponent : persuadable(state, seat))
    for (const Good give : resources)
      for (const Good get : resources)
        if (state[seat].hand[give] > 0 && get != give)
          moves.emplace_back(Persuade{opponent, give, get});
}

}  // namespace

void list_diplomacy(const State& state, Seat seat, Moves& moves) {
  if (can_use(state, seat, Benefit::helping_hand)) list_helping_hand(state, seat, moves);
  if (can_use(state, seat, Benefit::points_for_sale)) list_points(state, seat, moves);
  if (can_use(state, seat, Benefit::persuasion)) list_persuasion(state, seat, moves);
}

std::optional<Refusal> TakeHelpingHand::refusal_if_unlisted(const State& state, Seat seat) {
  return benefit_refusal(state, seat, Benefit::helping_hand)
      .value_or(Refusal{"no_victim", phrases.nobody_ahead});
}

void TakeHelpingHand::perform(Play& play, Seat seat) const {
  colony(play).used.add(Benefit::helping_hand);
  play.emit(everyone, BenefitUsed{seat, Benefit::helping_hand});
  classic::steal(play, seat, victim);
}

std::optional<Refusal> BuySpecialPoints::refusal_if_unlisted(const State& state, Seat seat) {
  if (colony(state).points_sold == special_points) return Refusal{"sold_out", phrases.sold_out};
  return benefit_refusal(state, seat, Benefit::points_for_sale).value_or(classic::cannot_pay);
}

void BuySpecialPoints::perform(Play& play, Seat seat) const {
  Colony& now = colony(play);
  const bool pair = count == 2;
  classic::pay(play, seat, pair ? pair_price : point_price);
  now.points_sold = static_cast<Count>(now.points_sold + count);
  if (pair) now.pair_sold = true;
  play.emit(everyone, SpecialPointsBought{seat, count});
}

std::optional<Refusal> Persuade::refusal_if_unlisted(const State& state, Seat seat) {
  if (const std::optional<Refusal> refused = benefit_refusal(state, seat, Benefit::persuasion))
    return refused;
  if (state[seat].hand.cards() == 0) return Refusal{"cannot_pay", phrases.nothing_to_give};
  return Refusal{"no_victim", phrases.nobody_to_persuade};
}

void Persuade::perform(Play& play, Seat seat) const {
  Colony& now = colony(play);
  const bool swapped = play[opponent].hand[get] > 0;
  if (!swapped) ++now.persuasion.misses;
  now.persuasion.named = opponent;
  if (swapped || now.persuasion.misses == persuasion_tries) now.used.add(Benefit::persuasion);
  play.emit(everyone, PersuasionTried{seat, opponent, give, get, swapped});
  if (swapped) play.exchange(seat, opponent, Goods::of(give), Goods::of(get), TransferCause::other);
}

}  // namespace hexhold::new_catan
