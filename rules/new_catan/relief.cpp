#include "rules/classic/actions.hpp"
#include "rules/new_catan/events.hpp"
#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {

// Only the sizes of the hand and the bank decide, never which cards the owner holds (G1).
Seats OfferingRelief::waits_for(const State& state) const {
  const bool might_swap = state[seat].hand.cards() > 0 && state.bank.cards() > 0;
  return might_swap && !colony(state).relief_passes ? Seats{seat} : Seats{};
}

void OfferingRelief::list(const State& state, Seat mover, Moves& moves) const {
  moves.emplace_back(PassRelief{});
  for (const Good give : resources)
    for (const Good get : resources)
      if (state[mover].hand[give] > 0 && get != give && state.bank[get] > 0)
        moves.emplace_back(TakeRelief{give, get});
  list_relief_setting(state, mover, moves);
}

std::optional<Refusal> TakeRelief::refusal_if_unlisted(const State& state, Seat seat) {
  return benefit_refusal(state, seat, Benefit::relief_fund)
      .value_or(Refusal{"not_now", phrases.relief_not_now});
}

void TakeRelief::perform(Play& play, Seat seat) const {
  play.emit(everyone, ReliefTaken{seat, give, get});
  play.exchange(seat, the_bank, Goods::of(give), Goods::of(get), TransferCause::other);
}

void list_relief_setting(const State& state, Seat seat, Moves& moves) {
  if (owns(state, seat, Benefit::relief_fund))
    moves.emplace_back(SetReliefPassing{!colony(state).relief_passes});
}

std::optional<Refusal> SetReliefPassing::refusal_if_unlisted(const State& state, Seat /*seat*/) {
  return classic::awaits_roll(state) ? std::optional{classic::roll_first} : std::nullopt;
}

void SetReliefPassing::perform(Play& play, Seat /*seat*/) const {
  colony(play).relief_passes = passes;
}

}  // namespace hexhold::new_catan
