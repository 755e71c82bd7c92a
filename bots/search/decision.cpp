#include "bots/search/decision.hpp"

#include "bots/bot.hpp"
#include "bots/network/prediction.hpp"
#include "bots/search/beam_search.hpp"
#include "bots/search/trader.hpp"
#include "bots/stalemate.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

ValueFunction value_function(const Strategy& strategy, const Skill& skill, Seat seat) {
  if (skill.uses_network && skill.evaluator_weight > 0)
    return [&strategy, seat, weight = skill.evaluator_weight](const State& state) {
      return predict_value(strategy, state, seat) +
             (weight * strategy.evaluator->value(state, seat));
    };
  if (skill.uses_network)
    return [&strategy, seat](const State& state) { return predict_value(strategy, state, seat); };
  return [&strategy, seat](const State& state) { return strategy.evaluator->value(state, seat); };
}

/// An offer of the seat's own that it could withdraw, or null.
const Offer* offer_to_close(const State& state, Seat seat) {
  for (const Offer& offer : state.offers)
    if (offer.maker == seat && !refusal(state, seat, classic::CancelTrade{offer.number}))
      return &offer;
  return nullptr;
}

/// Gives up one card at a time, always the one that the seat will miss least.
Move choose_discard(State state, Seat seat, int count, const ValueFunction& value_of) {
  Goods& hand = state[seat].hand;
  const Goods before = hand;
  const auto value_without = [&](const Goods& card) {
    hand -= card;
    const double value = value_of(state);
    hand += card;
    return value;
  };
  for (int i = 0; i < count; ++i)
    hand -= std::ranges::max(classic::picks_from(hand, 1), {}, value_without);
  return classic::Discard{before - hand};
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

/// The move whose value, summed over the guesses, is highest.
Move best_move(const Moves& moves, std::span<const State> guesses, BeamSearch& search) {
  if (moves.size() == 1) return moves.front();
  std::vector<double> sums(moves.size());
  for (const State& guess : guesses)
    std::ranges::transform(sums, search.values_of(guess, moves), sums.begin(), std::plus{});
  return moves[index(std::ranges::max_element(sums) - sums.begin())];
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

  if (const Offer* offer = unanswered_offer(state, seat)) return trader().answer(*offer);
  if (const Offer* offer = offer_to_close(state, seat)) return trader().close(*offer);

  const Moves legal = legal_moves(state, seat);
  if (const auto move = strategy.tactics->obvious_move(state, seat, legal)) return *move;
  if (const auto* form = legal.front().get_if<classic::OpenDiscard>())
    return choose_discard(state, seat, form->count, value_of);
  if (const auto move = strategy.tactics->delayed_move(state, seat, legal, value_of)) return *move;

  BeamSearch search{strategy, value_of, seat, skill.budget, random};
  Moves moves = search.candidates(state);
  if (moves.empty()) return default_move(state, seat).value();
  if (skill.considers_one_in > 1) moves = random_subset(moves, skill.considers_one_in, random);
  const Move planned = best_move(moves, guesses, search);
  if (planned.is<classic::EndTurn>())
    if (const Moves last = moves_towards_stalemate(state, seat, legal); !last.empty())
      return best_move(last, guesses, search);

  if (skill.makes_offers && is_time_to_offer(legal, planned))
    return trader().propose(memory).value_or(planned);
  return planned;
}

}  // namespace hexhold::bots
