#include "bots/search/decision.hpp"

#include "bots/bot.hpp"
#include "bots/rollout/race.hpp"
#include "bots/search/bargainer.hpp"
#include "bots/search/beam_search.hpp"
#include "bots/search/trader.hpp"
#include "bots/search/valuation.hpp"
#include "bots/stalemate.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

/// An offer of the seat's own that it could withdraw, or null.
const Offer* offer_to_close(const State& state, Seat seat) {
  for (const Offer& offer : state.offers)
    if (offer.maker == seat && !refusal(state, seat, classic::CancelTrade{offer.number}))
      return &offer;
  return nullptr;
}

/// Keeps about one move in `one_in`, and at least one of each type.
Moves random_subset(Moves moves, int one_in, Random& random) {
  random.shuffle(moves);
  Moves kept;
  for (const Move& move : moves)
    if (std::ranges::count(kept, move.type(), &Move::type) == 0 || random.below(one_in) == 0)
      kept.push_back(move);
  return kept;
}

/// The first guess's plan for each move, with the sum of its values in all the guesses.
std::vector<Plan> plans_for(const Moves& moves, std::span<const State> guesses,
                            BeamSearch& search) {
  std::vector<Plan> plans = search.plans_for(guesses.front(), moves);
  for (const State& guess : guesses.subspan(1)) {
    const std::vector<Plan> more = search.plans_for(guess, moves);
    for (std::size_t i = 0; i < plans.size(); ++i) plans[i].value += more[i].value;
  }
  return plans;
}

Move best_move(const Moves& moves, std::span<const State> guesses, BeamSearch& search) {
  if (moves.size() == 1) return moves.front();
  const std::vector<Plan> plans = plans_for(moves, guesses, search);
  return moves[index(std::ranges::max_element(plans, {}, &Plan::value) - plans.begin())];
}

/// A bot asks the others once it has nothing left to build, and before it turns to the bank.
bool is_time_to_offer(const Moves& legal, const Move& planned) {
  return classic::is_one_of<classic::EndTurn, classic::TradeBank, classic::BuyCard>(
             *planned.type()) &&
         includes<classic::OpenOfferTrade>(legal);
}

/// The network learnt from games to the usual target. In a longer one it sees no gain in anything
/// once a seat has that many points, or the deck is empty, and would pass for ever.
bool is_beyond_training(const State& state, const Strategy& strategy) {
  const auto usual_target =
      state.board.points.value_or(classic::options::points_to_win.standard) + strategy.extra_points;
  const auto is_past_target = [&](Seat seat) {
    return state.game().score(state, seat).shown() >= usual_target;
  };
  return classic::points_to_win(state) > usual_target &&
         (state.deck.total() == 0 || std::ranges::any_of(state.playing, is_past_target));
}

}  // namespace

Move guess_and_decide(const State& state, Seat seat, const Strategy& strategy, const Skill& skill,
                      const Memory& memory, Random& random) {
  std::vector<State> guesses;
  guesses.reserve(index(skill.guesses));
  while (std::ssize(guesses) < skill.guesses)
    guesses.push_back(redraw_secrets(state, seat, random, memory.counted_by(seat)));
  return decide(guesses, seat, strategy, skill, memory, random);
}

Move decide(std::span<const State> guesses, Seat seat, const Strategy& strategy, const Skill& skill,
            const Memory& memory, Random& random) {
  const State& state = guesses.front();
  if (skill.uses_network && is_beyond_training(state, strategy))
    return decide(guesses, seat, strategy, strategy.normal, memory, random);

  const ValueFunction value_of = value_function(strategy, skill, seat);
  const auto trader = [&] { return Trader{*strategy.evaluator, value_of, state, seat}; };
  const auto bargainer = [&] { return Bargainer{strategy, value_of, state, seat, memory, random}; };

  if (const Offer* offer = unanswered_offer(state, seat)) return trader().answer(*offer);
  if (const Offer* offer = offer_to_close(state, seat))
    return skill.bargains && !offer->counters ? bargainer().close(*offer) : trader().close(*offer);

  const Moves legal = legal_moves(state, seat);
  if (const auto move = strategy.obvious_move(skill, state, seat, legal)) return *move;
  if (const auto* form = legal.front().get_if<classic::OpenDiscard>())
    return choose_discard(state, seat, form->count, value_of);
  if (const auto move = strategy.tactics->delayed_move(state, seat, legal, value_of)) return *move;

  if (skill.bargains && includes<classic::OpenOfferTrade>(legal))
    if (const auto offer = bargainer().propose()) return *offer;

  BeamSearch search{strategy, value_of, seat, skill.budget, random};
  Moves moves = search.candidates(state);
  if (moves.empty()) return default_move(state, seat).value();
  if (skill.considers_one_in > 1) moves = random_subset(moves, skill.considers_one_in, random);
  const auto best_by_rollouts = [&] {
    std::vector<Plan> plans = plans_for(moves, guesses, search);
    for (Plan& plan : plans) plan.value /= static_cast<double>(guesses.size());
    return moves[best_plan(plans, state, seat, strategy, skill, memory.counted_by(seat))];
  };
  const bool looks_ahead = skill.rollouts_in(state).work > 0 && moves.size() > 1;
  const Move planned = looks_ahead ? best_by_rollouts() : best_move(moves, guesses, search);
  if (planned.is<classic::EndTurn>())
    if (const Moves last = moves_towards_stalemate(state, seat, legal); !last.empty())
      return best_move(last, guesses, search);

  if (skill.makes_offers && is_time_to_offer(legal, planned))
    return trader().propose(memory).value_or(planned);
  return planned;
}

}  // namespace hexhold::bots
