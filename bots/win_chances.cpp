#include "bots/win_chances.hpp"

#include <cmath>

#include "bots/catalog.hpp"
#include "bots/coach/calibrated_chances.hpp"
#include "bots/search/decision.hpp"
#include "rules/classic/moves.hpp"

namespace hexhold::bots {
namespace {

constexpr int samples_of_luck = 12;
constexpr std::size_t choices_kept = 64;

/// Players overlook a win that takes several moves, about this often for each move after the first.
constexpr double oversight_per_move = 0.07;

/// Nobody knows how a seat will answer an offer. This often it does not even weigh it.
constexpr double share_of_offers_ignored = 0.4;

bool awaits_first_taker(const Offer& offer) {
  return offer.accepted.empty() && offer.unanswered().any();
}

Chances chances_after(const State& start, Endings endings) {
  double overlooked = 0;
  for (Ending& ending : endings) {
    if (!ending.state.outcome || ending.moves.size() < 2) continue;
    const double found = std::pow(1 - oversight_per_move, ending.moves.size() - 1);
    overlooked += ending.weight * (1 - found);
    ending.weight *= found;
  }
  if (overlooked > 0) endings.push_back({.state = start, .weight = overlooked});
  return mean_chances(endings);
}

}  // namespace

Chances ChanceEstimator::rate(const State& state) {
  const auto played_on = [this](const State& start) {
    return chances_after(start, playout_from(start).run());
  };
  Chances chances = played_on(state);
  if (std::ranges::none_of(state.offers, awaits_first_taker)) return chances;

  State ignored = state;
  ignored.offers.erase_if(awaits_first_taker);
  std::ranges::transform(chances, played_on(ignored), chances.begin(),
                         [](double with, double without) {
                           return std::lerp(with, without, share_of_offers_ignored);
                         });
  return chances;
}

Chances ChanceEstimator::rate_before_luck(const State& state, Seat seat, const Move& move) {
  return chances_after(state, playout_from(state).run_after(seat, move));
}

// The network was trained on positions between turns. Cards about to be spent, an open offer and
// missiles still in the air would mislead it, so the game is played on to the next roll first.
Playout ChanceEstimator::playout_from(const State& start) {
  const auto policy = [this, turn = start.turn.number](std::span<const State> alike, Seat seat,
                                                       const Path& path) -> std::optional<Move> {
    const Move move = choice_in(alike.front(), seat, !path.lucky_types.empty());
    // The next turn may have no roll, as after an Alchemist.
    const bool ends_next_turn = move.is<classic::EndTurn>() && alike.front().turn.number > turn;
    if (move.is<classic::Roll>() || ends_next_turn) return std::nullopt;
    return move;
  };
  return {{&start, 1}, samples_of_luck, seed_, policy};
}

Move ChanceEstimator::choice_in(const State& state, Seat seat, bool after_luck) {
  for (const Choice& known : choices_)
    if (known.seat == seat && known.after_luck == after_luck &&
        known.state[seat].hand == state[seat].hand && same(known.state, state))
      return known.move;

  const Strategy& strategy = strategy_of(state.game());
  const Skill skill = in_playout(strategy.hard, after_luck);
  SeededRandom random{seed_};
  const Move move = decide({&state, 1}, seat, strategy, skill, {}, random);
  choices_.push_front({state, seat, after_luck, move});
  if (choices_.size() > choices_kept) choices_.pop_back();
  return move;
}

Chances win_chances(const State& state, Random& random) {
  return ChanceEstimator{random.next()}.rate(state);
}

}  // namespace hexhold::bots
