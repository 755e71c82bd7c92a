#include "bots/thinker.hpp"

#include "bots/bot.hpp"
#include "bots/forecast.hpp"
#include "bots/trader.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

Appraisal appraisal_of(const Judge& judge, const Style& style, Seat seat) {
  if (style.network == nullptr)
    return [&judge, seat](const State& state) { return judge.value(state, seat); };
  return [forecast = Forecast{judge, *style.network}, seat](const State& state) {
    return forecast.value(state, seat);
  };
}

/// One card at a time, each the one that is missed least.
Move discard(State state, Seat seat, int count, const Appraisal& appraise) {
  Goods& hand = state[seat].hand;
  const Goods before = hand;
  const auto value_without = [&](const Goods& card) {
    hand -= card;
    const double value = appraise(state);
    hand += card;
    return value;
  };
  for (int i = 0; i < count; ++i)
    hand -= std::ranges::max(classic::picks_from(hand, 1), {}, value_without);
  return classic::Discard{before - hand};
}

/// Overlooks moves at random, but never all those of one type.
Moves noticed(Moves moves, int one_in, Random& random) {
  random.shuffle(moves);
  Moves kept;
  for (const Move& move : moves)
    if (std::ranges::count(kept, move.type(), &Move::type) == 0 || random.below(one_in) == 0)
      kept.push_back(move);
  return kept;
}

Move best_of(const Moves& moves, std::span<const State> guesses, Planner& planner) {
  if (moves.size() == 1) return moves.front();
  std::vector<double> sums(moves.size());
  for (const State& guess : guesses)
    std::ranges::transform(sums, planner.rate(guess, moves), sums.begin(), std::plus{});
  return moves[index(std::ranges::max_element(sums) - sums.begin())];
}

/// A bot asks the others once it has nothing left to build, and before it turns to the bank.
bool time_to_offer(const Moves& legal, const Move& planned) {
  return classic::is_one_of<classic::EndTurn, classic::TradeBank, classic::BuyCard>(
             *planned.type()) &&
         std::ranges::any_of(legal, &Move::is<classic::OpenOfferTrade>);
}

}  // namespace

Move think(std::span<const State> guesses, Seat seat, const Style& style, const Memory& memory,
           Random& random) {
  const State& state = guesses.front();
  const Judge& judge = *style.judge;
  const Appraisal appraise = appraisal_of(judge, style, seat);
  const auto trader = [&] { return Trader{judge, appraise, state, seat}; };

  if (const Offer* offer = unanswered_offer(state, seat)) return trader().answer(*offer);
  if (const Offer* offer = offer_to_close(state, seat)) return trader().close(*offer);

  const Moves legal = legal_moves(state, seat);
  if (const auto move = judge.obvious(state, seat, legal)) return *move;
  if (const auto* form = legal.front().get_if<classic::OpenDiscard>())
    return discard(state, seat, form->count, appraise);
  if (const auto move = judge.gamble(state, seat, legal, appraise)) return *move;

  Planner planner{judge, appraise, seat, style.reach, random};
  Moves moves = planner.options(state);
  if (moves.empty()) return default_move(state, seat).value();
  if (style.notices_one_in > 1) moves = noticed(moves, style.notices_one_in, random);
  const Move planned = best_of(moves, guesses, planner);

  if (memory.offers_this_turn(seat) < style.offers_a_turn && time_to_offer(legal, planned))
    return trader().propose(memory).value_or(planned);
  return planned;
}

}  // namespace hexhold::bots
