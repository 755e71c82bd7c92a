#include "rules/thermonuclear/actions.hpp"
#include "rules/thermonuclear/phrases.hpp"

// Salvos and their answers, up to the moment when they land: T14 to T16 and T19.
namespace hexhold::thermonuclear {
namespace {

Hexes targets(const State& state, std::optional<Seat> against) {
  if (!against) return state.board.land();
  if (!state.playing.has(*against)) return {};
  return state.island->hexes_at(state[*against].buildings()) & state.board.land();
}

/// As an answer, the Thermonuclear Missile is outside the one-card limit.
std::optional<Refusal> thermonuclear_refusal(const State& state, Seat seat, bool answering) {
  if (answering && state[seat].holds_playable(thermonuclear_card)) return std::nullopt;
  return classic::card_refusal(state, seat, thermonuclear_card);
}

std::optional<Refusal> launch_refusal(const State& state, Seat seat, bool answering,
                                      const MoveType& type) {
  if (classic::is_one_of<LaunchMissile>(type))
    return LaunchMissile::refusal_if_unlisted(state, seat);
  if (classic::is_one_of<LaunchThermonuclear>(type))
    return thermonuclear_refusal(state, seat, answering);
  return std::nullopt;
}

Count salvos_in_air(const State& state) {
  const Warheads& in_air = war(state).in_air;
  return static_cast<Count>(in_air.empty() ? 0 : in_air.back().salvo + 1);
}

/// Puts the missile of a launching move in the air, and keeps its salvo open.
void launch(Play& play, const LaunchingSalvo& by, Count salvo, const Move& move) {
  Warhead warhead{.seat = by.seat, .salvo = salvo};
  if (const auto* plain = move.get_if<LaunchMissile>()) {
    warhead.hex = plain->hex;
  } else {
    warhead.hex = move.as<LaunchThermonuclear>().hex;
    warhead.kind = MissileKind::thermonuclear;
    (by.against ? classic::reveal_card : classic::play_card)(play, by.seat, thermonuclear_card);
  }
  war(play).in_air.push_back(warhead);
  war(play).missile_launched = true;
  play.emit(everyone, MissileLaunched{by.seat, warhead.hex, warhead.kind, by.against});
  if (warhead.kind == MissileKind::nuclear)
    play.transfer(by.seat, the_bank, one_missile, TransferCause::payment);
  play.then(by);
}

void strike_first(Play& play, Seat seat, const Move& move) {
  launch(play, {seat}, 0, move);
  play.then(CallForAnswers{});
}

}  // namespace

void list_launches(const State& state, Seat seat, std::optional<Seat> against, Moves& moves) {
  if (ready_missiles(state, seat) > 0)
    classic::list_each<LaunchMissile>(targets(state, against), moves);
  if (!thermonuclear_refusal(state, seat, against.has_value()))
    classic::list_each<LaunchThermonuclear>(targets(state, against), moves);
}

std::optional<Refusal> LaunchMissile::refusal_if_unlisted(const State& state, Seat seat) {
  if (state[seat].hand[missile] == 0) return Refusal{"no_missile", phrases.no_missile};
  if (ready_missiles(state, seat) == 0) return Refusal{"fresh_missile", phrases.fresh_missile};
  return std::nullopt;
}

void LaunchMissile::perform(Play& play, Seat seat) const { strike_first(play, seat, *this); }

std::optional<Refusal> LaunchThermonuclear::refusal_if_unlisted(const State& state, Seat seat) {
  return thermonuclear_refusal(state, seat, false);
}

void LaunchThermonuclear::perform(Play& play, Seat seat) const { strike_first(play, seat, *this); }

void LaunchingSalvo::list(const State& state, Seat mover, Moves& moves) const {
  moves.emplace_back(EndSalvo{});
  list_launches(state, mover, against, moves);
}

Refusal LaunchingSalvo::refusal_if_unlisted(const State& state, Seat mover,
                                            const MoveType& type) const {
  return launch_refusal(state, mover, against.has_value(), type)
      .value_or(Refusal{"salvo_first", phrases.salvo_first});
}

void LaunchingSalvo::perform(Play& play, Seat /*mover*/, const Move& move) const {
  if (!move.is<EndSalvo>()) launch(play, *this, war(play).in_air.back().salvo, move);
}

void CallForAnswers::run(Play& play) const {
  const State& state = play.state();
  if (salvo == salvos_in_air(state)) {
    play.then(MissilesLanding{});
    return;
  }

  Seat launcher{};
  Hexes threatened;
  for (const Warhead& warhead : war(state).in_air) {
    if (warhead.salvo != salvo) continue;
    launcher = warhead.seat;
    threatened |= struck_by(state, warhead);
  }
  const Seats provoked = state.built_on(state.island->corners_of(threatened)) - launcher;
  for (const Seat seat : state.order_from(launcher))
    if (provoked.has(seat)) play.then(AnsweringSalvo{seat, launcher});
  play.then(CallForAnswers{salvo + 1});
}

Seats AnsweringSalvo::waits_for(const State& state) const {
  const bool armed = ready_missiles(state, seat) > 0 || might_hold(state, seat, thermonuclear_card);
  return armed && targets(state, against).any() ? Seats{seat} : Seats{};
}

void AnsweringSalvo::list(const State& state, Seat mover, Moves& moves) const {
  moves.emplace_back(HoldFire{});
  list_launches(state, mover, against, moves);
}

Refusal AnsweringSalvo::refusal_if_unlisted(const State& state, Seat mover,
                                            const MoveType& type) const {
  return launch_refusal(state, mover, true, type)
      .value_or(Refusal{"answer_first", phrases.answer_first});
}

void AnsweringSalvo::perform(Play& play, Seat mover, const Move& move) const {
  if (move.is<HoldFire>())
    play.emit(everyone, FireHeld{mover});
  else
    launch(play, {mover, against}, salvos_in_air(play.state()), move);
}

void MissilesLanding::run(Play& play) const {
  Warheads& in_air = war(play).in_air;
  const Warhead first = in_air.front();
  in_air.pop_front();

  land(play, first);
  if (!in_air.empty()) play.then(*this);
}

}  // namespace hexhold::thermonuclear
