#include "bots/rollout/policy.hpp"

#include "bots/network/prediction.hpp"
#include "bots/search/beam_search.hpp"
#include "bots/search/thefts.hpp"
#include "bots/search/valuation.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::bots {

RolloutPolicy::RolloutPolicy(const Strategy& strategy, const Skill& skill)
    : strategy_(strategy), skill_(skill) {}

Move RolloutPolicy::choose(const State& state, Seat seat, std::uint64_t seed) {
  list_moves(state, seat, moves_);
  if (const auto move = strategy_.obvious_move(skill_, state, seat, moves_)) return *move;

  seat_ = seat;
  seed_ = seed;
  full_value_of_ = value_function(strategy_, skill_, seat);
  const ValueFunction counted = [this](const State& position) { return value_of(position); };
  harms_rivals_ = false;
  if (const auto* form = moves_.front().get_if<classic::OpenDiscard>())
    return choose_discard(state, seat, form->count, counted);
  harms_rivals_ = true;
  if (const auto move = strategy_.tactics->delayed_move(state, seat, moves_, counted)) return *move;
  harms_rivals_ = includes<classic::MoveRobber>(moves_);

  shortlist(state, moves_);
  if (moves_.empty()) return default_move(state, seat).value();
  if (moves_.size() == 1) return moves_.front();

  constexpr double least_gain = 0.001;  // Or two moves could undo each other for ever.
  Move best = moves_.front();
  double best_value = std::numeric_limits<double>::lowest();
  for (const Move& move : moves_) {
    const double value =
        is_pass(move) ? value_of(state) + least_gain : value_after(state, move, true);
    if (value > best_value) best = move;
    best_value = std::max(best_value, value);
  }
  return best;
}

double RolloutPolicy::value_of(const State& state) {
  if (harms_rivals_ || !skill_.uses_network || skill_.uses_forecast) {
    work_done_ += state.playing.size();
    return full_value_of_(state);
  }
  const bool adds_evaluator = skill_.evaluator_weight > 0;
  work_done_ += adds_evaluator ? 3 : 2;
  return predict_own_value(strategy_, state, seat_) +
         (adds_evaluator ? skill_.evaluator_weight * strategy_.evaluator->value(state, seat_) : 0);
}

void RolloutPolicy::shortlist(const State& state, Moves& moves) const {
  constexpr std::size_t most_sites = 8;
  const Evaluator& evaluator = *strategy_.evaluator;
  strategy_.tactics->shortlist(state, seat_, evaluator, moves);
  std::erase_if(moves, [&](const Move& move) {
    return is_open(move) || classic::is_player_trade(*move.type()) ||
           strategy_.tactics->is_delayed(state, move);
  });
  if (includes<classic::MoveRobber>(moves))
    keep_most_harmful<classic::MoveRobber>(state, seat_, 1, moves, [&](Seat robbed, Hex hex) {
      return robbed_income(state, robbed, hex);
    });
  if (moves.size() > most_sites && !skill_.uses_forecast && !strategy_.cooperative &&
      includes<classic::BuildSettlement>(moves)) {
    const SiteValuer worth{evaluator, state, seat_};
    keep_best<classic::BuildSettlement>(moves, most_sites,
                                        [&](const auto& build) { return worth(build.corner); });
  }
}

double RolloutPolicy::value_after(const State& state, const Move& move, bool looks_further) {
  if (skill_.budget.weighs_cards && move.is<classic::BuyCard>())
    return value_of_draw(state, seat_, [this](const State& next) { return value_of(next); });

  State next = state;
  SeededRandom same_luck{seed_};
  Chance chance{same_luck};
  apply_legal(next, seat_, move, chance);
  if (!waiting(next).has(seat_)) return value_of(next);

  const bool must_go_on =
      std::ranges::count(strategy_.follow_up_steps, next.steps.back().type()) > 0;
  if (must_go_on && (looks_further || state.turn.number == 0)) {
    Moves moves = legal_moves(next, seat_);
    shortlist(next, moves);
    double best = moves.empty() ? value_of(next) : std::numeric_limits<double>::lowest();
    for (const Move& sequel : moves) best = std::max(best, value_after(next, sequel, false));
    return best;
  }
  double best = value_of(next);
  if (looks_further)
    for (const Move& sequel : sequels(next, move))
      best = std::max(best, value_after(next, sequel, false));
  return best;
}

// A trade seldom pays by itself, so it is valued with whatever it makes affordable.
Moves RolloutPolicy::sequels(const State& next, const Move& move) const {
  if (!classic::is_one_of<classic::TradeBank, classic::PlayYearOfPlenty>(*move.type())) return {};
  Moves moves = legal_moves(next, seat_);
  std::erase_if(moves, [&](const Move& sequel) {
    return is_pass(sequel) || std::ranges::find(moves_, sequel.type(), &Move::type) != moves_.end();
  });
  shortlist(next, moves);
  return moves;
}

}  // namespace hexhold::bots
