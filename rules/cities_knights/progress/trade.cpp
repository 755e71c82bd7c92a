#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {

// K56

void PlayCommercialHarbor::list(const State& state, Seat seat, Moves& moves) {
  if (opponents_holding(state, seat, 1).any()) moves.emplace_back(PlayCommercialHarbor{});
}

void PlayCommercialHarbor::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  for (const Seat other : play.state().playing - seat) ++expansion(play)[other].harbor_offers;
}

void list_harbor_offers(const State& state, Seat seat, Moves& moves) {
  for (const Seat other : state.playing) {
    if (expansion(state)[other].harbor_offers == 0 || state[other].hand.empty()) continue;
    for (const Good resource : resources)
      if (state[seat].hand[resource] > 0) moves.emplace_back(OfferHarbor{other, resource});
  }
}

std::optional<Refusal> OfferHarbor::refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
  return Refusal{"no_harbor_offer", phrases.no_harbor_offer};
}

void OfferHarbor::perform(Play& play, Seat seat) const {
  --expansion(play)[to].harbor_offers;
  expansion(play).harbor_offer = Goods::of(resource);
  play.emit({Seats{seat}}, HarborOffered{seat, to, resource}, HarborOffered{seat, to});
  play.then(AnsweringHarbor{to, seat});
}

Seats AnsweringHarbor::waits_for(const State& state) const {
  return state.playing.has(from) ? Seats{seat} : Seats{};
}

void AnsweringHarbor::list(const State& state, Seat mover, Moves& moves) const {
  for (const Good commodity : commodities)
    if (state[mover].hand[commodity] > 0) moves.emplace_back(AnswerHarbor{commodity});
  if (moves.empty()) moves.emplace_back(AnswerHarbor{});
}

Move AnsweringHarbor::default_move(const State& state, Seat mover) const {
  const Goods& hand = state[mover].hand;
  const Good most = std::ranges::max(commodities, {}, [&](Good good) { return hand[good]; });
  return hand[most] > 0 ? AnswerHarbor{most} : AnswerHarbor{};
}

void AnsweringHarbor::perform(Play& play, Seat mover, const Move& move) const {
  const Goods offered = std::exchange(expansion(play).harbor_offer, {});
  const std::optional<Good> commodity = move.as<AnswerHarbor>().commodity;
  if (!commodity) {
    play.emit(everyone, HarborAnswered{mover, from});
    return;
  }
  const Good resource = std::ranges::max(resources, {}, [&](Good good) { return offered[good]; });
  play.emit({Seats{mover, from}}, HarborAnswered{mover, from, true, resource, commodity},
            HarborAnswered{mover, from, true});
  play.exchange(from, mover, offered, Goods::of(*commodity), TransferCause::trade);
}

// K57

void PlayMasterMerchant::list(const State& state, Seat seat, Moves& moves) {
  classic::list_each<PlayMasterMerchant>(
      ahead_of(state, seat, opponents_holding(state, seat, 1), 1), moves);
}

void PlayMasterMerchant::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  const Goods hand = play[victim].hand;
  play.emit({Seats{seat, victim}}, HandShown{seat, victim, hand}, HandShown{seat, victim});
  if (hand.cards() > cards_handed_over)
    play.then(TakingCards{seat, victim});
  else
    pass_cards(play, victim, seat, hand);
}

Seats TakingCards::waits_for(const State& state) const {
  return state.playing.has(victim) ? Seats{seat} : Seats{};
}

void TakingCards::list(const State& state, Seat /*mover*/, Moves& moves) const {
  classic::list_each<TakeCards>(classic::picks_from(state[victim].hand, cards_handed_over), moves);
}

void TakingCards::perform(Play& play, Seat mover, const Move& move) const {
  pass_cards(play, victim, mover, move.as<TakeCards>().cards);
}

// K58

Hexes Hooks::merchant_sites(const State& state, Seat seat) const {
  return state.island->hexes_at(state[seat].buildings()) & state.board.land();
}

void PlayMerchant::list(const State& state, Seat seat, Moves& moves) {
  classic::list_each<PlayMerchant>(hooks(state).merchant_sites(state, seat), moves);
}

void PlayMerchant::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  const std::optional<Merchant> before =
      std::exchange(expansion(play).merchant, Merchant{seat, hex});
  play.emit(everyone,
            MerchantPlaced{seat, hex, before ? std::optional{before->seat} : std::nullopt});
}

// K59

void PlayMerchantFleet::list(const State& /*state*/, Seat /*seat*/, Moves& moves) {
  classic::list_each<PlayMerchantFleet>(card_goods, moves);
}

void PlayMerchantFleet::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  expansion(play).fleets.add(resource);
  play.emit(everyone, FleetLaunched{seat, resource});
}

// K60

void PlayResourceMonopoly::list(const State& state, Seat seat, Moves& moves) {
  if (opponents_holding(state, seat, 1).any())
    classic::list_each<PlayResourceMonopoly>(resources, moves);
}

void PlayResourceMonopoly::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  classic::monopolise(play, seat, resource, 2);
}

// K61

void PlayTradeMonopoly::list(const State& state, Seat seat, Moves& moves) {
  if (opponents_holding(state, seat, 1).any())
    classic::list_each<PlayTradeMonopoly>(commodities, moves);
}

void PlayTradeMonopoly::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  classic::monopolise(play, seat, resource, 1);
}

}  // namespace hexhold::cities_knights
