#include "bots/normal.hpp"

#include "bots/bot.hpp"
#include "bots/judge.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

using namespace classic;

/// A move must beat doing nothing by this much, so that no two moves undo each other for ever.
constexpr double least_gain = 0.001;
constexpr double least_trade_gain = 0.02;
/// Nobody is traded with who shows this few points short of a win.
constexpr int dangerous_gap = 2;
/// How many samples judge a move whose result is down to luck.
constexpr int lucky_samples = 4;
/// How many further moves may complete one.
constexpr int longest_completion = 2;

class Thinker {
 public:
  Thinker(const Game& game, Seat seat, Random& random)
      : judge_(&judge_of(game)), seat_(seat), random_(&random) {}

  Move choose(const State& state) {
    if (const Offer* offer = unanswered_offer(state, seat_)) return answer(state, *offer);

    const Moves moves = legal_moves(state, seat_);
    if (const auto move = judge_->obvious(state, seat_, moves)) return *move;
    if (const auto* form = moves.front().get_if<OpenDiscard>()) return discard(state, form->count);
    return best_of(state, moves, longest_completion).first;
  }

 private:
  std::pair<Move, double> best_of(const State& state, const Moves& moves, int depth) {
    std::optional<std::pair<Move, double>> best;
    for (const Move& move : moves) {
      if (is_open(move) || move.is<AcceptTrade>() || move.is<DeclineTrade>()) continue;
      // Passing is judged by the position as it stands, not by what the next player rolls.
      const bool passes = move.is<EndTurn>() || move.is<Roll>();
      const double value =
          passes ? judge_->value(state, seat_) + least_gain : value_after(state, move, depth);
      if (!best || value > best->second) best = {move, value};
    }
    if (best) return *best;
    return {default_move(state, seat_).value(), judge_->value(state, seat_)};
  }

  double value_after(const State& state, const Move& move, int depth) {
    double sum = 0;
    for (int samples = 1;; ++samples) {
      State next = state;
      Chance chance{*random_};
      apply_legal(next, seat_, move, chance);

      const bool unfinished =
          depth > 0 && waiting(next).has(seat_) && judge_->completes_move(next.steps.back());
      sum += unfinished ? best_of(next, legal_moves(next, seat_), depth - 1).second
                        : judge_->value(next, seat_);
      if (chance.draws().empty() || samples == lucky_samples) return sum / samples;
    }
  }

  /// One card at a time, each the one that is missed least.
  Move discard(State state, int count) const {
    Goods& hand = state[seat_].hand;
    const Goods before = hand;
    const auto value_without = [&](const Goods& card) {
      hand -= card;
      const double value = judge_->holdings(state, seat_);
      hand += card;
      return value;
    };
    for (int i = 0; i < count; ++i)
      hand -= std::ranges::max(picks_from(hand, 1), {}, value_without);
    return Discard{before - hand};
  }

  Move answer(const State& state, const Offer& offer) const {
    const View view = full_view(state);
    const bool dangerous =
        view.points_to_win &&
        view.players[index(offer.maker)].points + dangerous_gap >= *view.points_to_win;
    if (dangerous || !state[seat_].hand.covers(offer.get)) return DeclineTrade{offer.number};

    State traded = state;
    traded[seat_].hand += offer.give - offer.get;
    traded[offer.maker].hand += offer.get - offer.give;
    if (judge_->value(traded, seat_) < judge_->value(state, seat_) + least_trade_gain)
      return DeclineTrade{offer.number};
    return AcceptTrade{offer.number};
  }

  const Judge* judge_;
  Seat seat_;
  Random* random_;
};

}  // namespace

Move normal_move(const State& guess, Seat seat, Random& random) {
  return Thinker{guess.game(), seat, random}.choose(guess);
}

}  // namespace hexhold::bots
