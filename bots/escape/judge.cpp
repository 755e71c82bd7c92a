#include "bots/escape/judge.hpp"

#include "bots/escape/outlook.hpp"
#include "rules/escape/actions.hpp"

namespace hexhold::bots {

using namespace escape;

double EscapeJudge::value(const State& state, Seat /*seat*/) const {
  constexpr double decided = 1e6;
  if (state.outcome) return state.outcome->winners.any() ? decided : -decided;

  const EscapeOutlook outlook{state};
  double sum = outlook.position();
  for (const Seat mate : state.seats()) sum += outlook.hand(mate);
  return sum;
}

double EscapeJudge::holdings(const State& state, Seat seat) const {
  return EscapeOutlook{state}.hand(seat);
}

// Nothing is gained by keeping the Library or the University back.
std::optional<Move> EscapeJudge::obvious(const State& state, Seat seat, const Moves& moves) const {
  for (const Move& move : moves)
    if (move.is<PlayLibrary>() || move.is<PlayUniversity>()) return move;
  return Judge::obvious(state, seat, moves);
}

bool EscapeJudge::completes_move(const Step& step) const {
  return step.is<LandingRoad>() || Judge::completes_move(step);
}

Transfers EscapeJudge::transfers(const Event& event) const {
  if (const auto* gift = event.get_if<CardGiven>())
    return between(gift->seat, gift->to, Goods::of(gift->resource));
  return Judge::transfers(event);
}

void EscapeJudge::add_traits(const State& state, Portraits& portraits) const {
  const EscapeOutlook outlook{state};
  for (const Seat seat : state.playing) outlook.add_traits(seat, portraits[index(seat)]);
}

}  // namespace hexhold::bots
