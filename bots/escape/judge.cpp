#include "bots/escape/judge.hpp"

#include <bit>
#include <cmath>

#include "rules/escape/actions.hpp"

namespace hexhold::bots::escape_bot {

using namespace escape;
using WeightList = std::array<double, sizeof(EscapeWeights) / sizeof(double)>;

double EscapeJudge::value(const State& state, Seat /*seat*/) const {
  constexpr double decided = 1e6;
  if (state.outcome) return state.outcome->winners.any() ? decided : -decided;

  const EscapeOutlook outlook{state, weights_};
  double sum = outlook.position();
  for (const Seat mate : state.seats()) sum += outlook.hand(mate);
  return sum;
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
  const EscapeOutlook outlook{state, weights_};
  for (const Seat seat : state.playing) outlook.add_traits(seat, portraits[index(seat)]);
}

std::vector<double> EscapeJudge::weights() const {
  const auto list = std::bit_cast<WeightList>(weights_);
  return {list.begin(), list.end()};
}

std::unique_ptr<Judge> EscapeJudge::with(std::span<const double> weights) const {
  WeightList list{};
  std::copy_n(weights.begin(), list.size(), list.begin());
  auto judge = std::make_unique<EscapeJudge>();
  judge->weights_ = std::bit_cast<EscapeWeights>(list);
  return judge;
}

// By the cards that were still missing, so that a narrow loss teaches something too.
double EscapeJudge::score(const State& end) const {
  constexpr double near_miss = 0.6;
  constexpr double cards_to_halve = 8;
  if (end.outcome && end.outcome->winners.any()) return 1;

  int missing = 3 * (end.deck[Card::library] + end.deck[Card::university]);
  for (const Good good : resources) {
    if (progress(end).stocked.has(good)) continue;
    int held = 0;
    for (const Player& player : end.players) held += player.hand[good];
    missing += 2 + std::max(0, hold_size - held);
  }
  return near_miss * std::exp2(-missing / cards_to_halve);
}

}  // namespace hexhold::bots::escape_bot
