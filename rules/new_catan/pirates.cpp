#include "rules/new_catan/new_catan.hpp"
#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {
namespace {

constexpr int immunity_allowance = 4;

bool on_board(const State& state, Pirate pirate) {
  return pirate == Pirate::robber ? state.board.robber.has_value()
                                  : colony(state).infiltrator.has_value();
}

void take_off(Play& play, Pirate pirate) {
  if (pirate == Pirate::robber)
    play.state().board.robber.reset();
  else
    colony(play).infiltrator.reset();
}

void list_infiltrator_moves(const State& state, Seat seat, Moves& moves) {
  Corners robbable;
  for (const Seat other : state.playing - seat)
    if (state[other].hand.cards() > 0) robbable |= state[other].buildings();
  robbable -= colony(state).free_settlements;

  for (const auto& [benefit, corner] : outposts(state).tokens) {
    if (colony(state).infiltrator == corner) continue;
    moves.emplace_back(
        MoveInfiltrator{corner, robbable.has(corner) ? state.owner(corner) : std::nullopt});
  }
}

}  // namespace

void NewCatan::seven(Play& play) const {
  classic::call_for_discards(play);
  play.then(MovingPirate{play.turn().seat});
}

void NewCatan::knight(Play& play, Seat seat) const { play.then(MovingPirate{seat}); }

std::optional<int> NewCatan::discard_limit(const State& state, Seat seat) const {
  const int allowance = can_use(state, seat, Benefit::immunity) ? immunity_allowance : 0;
  return Classic::discard_limit(state, seat).value() + allowance;
}

Hexes NewCatan::robbable(const State& state, Seat victim) const {
  if (can_use(state, victim, Benefit::immunity)) return {};
  return planet().hexes_at(state[victim].buildings() - colony(state).free_settlements);
}

void MovingPirate::list(const State& state, Seat mover, Moves& moves) const {
  classic::list_robber_moves(state, mover, moves);
  list_infiltrator_moves(state, mover, moves);
}

Move MovingPirate::default_move(const State& state, Seat mover) const {
  return classic::Robbing{seat}.default_move(state, mover);
}

void MovingPirate::perform(Play& play, Seat mover, const Move& move) const {
  const State& state = play.state();
  const bool both = on_board(state, Pirate::robber) && on_board(state, Pirate::infiltrator);
  move.type()->perform(move, play, mover);
  if (!both || paid) return;

  const Pirate other = move.is<MoveInfiltrator>() ? Pirate::robber : Pirate::infiltrator;
  take_off(play, other);
  play.emit(everyone, PirateLeft{other});
}

void MoveInfiltrator::perform(Play& play, Seat seat) const {
  const Benefit benefit = outposts(play.state()).benefit_at(corner).value();
  colony(play).infiltrator = corner;
  colony(play).working.remove(benefit);
  play.emit(everyone, InfiltratorMoved{seat, corner, benefit});
  if (victim) classic::steal(play, seat, *victim);
}

void list_anti_pirate(const State& state, Seat seat, Moves& moves) {
  if (!can_use(state, seat, Benefit::anti_pirate)) return;
  for (const Pirate pirate : {Pirate::robber, Pirate::infiltrator})
    if (on_board(state, pirate)) moves.emplace_back(BanishPirate{pirate});
  for (const Good pay : resources)
    if (state[seat].hand[pay] > 0) moves.emplace_back(RelocatePirate{pay});
}

std::optional<Refusal> BanishPirate::refusal_if_unlisted(const State& state, Seat seat) {
  return benefit_refusal(state, seat, Benefit::anti_pirate)
      .value_or(Refusal{"no_pirate", phrases.no_pirates});
}

void BanishPirate::perform(Play& play, Seat seat) const {
  colony(play).used.add(Benefit::anti_pirate);
  take_off(play, pirate);
  play.emit(everyone, PirateBanished{seat, pirate});
}

std::optional<Refusal> RelocatePirate::refusal_if_unlisted(const State& state, Seat seat) {
  return benefit_refusal(state, seat, Benefit::anti_pirate).value_or(classic::cannot_pay);
}

void RelocatePirate::perform(Play& play, Seat seat) const {
  colony(play).used.add(Benefit::anti_pirate);
  classic::pay(play, seat, Goods::of(pay));
  play.emit(everyone, BenefitUsed{seat, Benefit::anti_pirate});
  play.then(MovingPirate{seat, true});
}

}  // namespace hexhold::new_catan
