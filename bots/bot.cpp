#include "bots/bot.hpp"

#include "bots/catalog.hpp"
#include "bots/search/decision.hpp"
#include "bots/strategy.hpp"
#include "rules/classic/steps.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

Move random_move(const State& state, Seat seat, Random& random) {
  thread_local Moves moves;  // Allocating a list would take longer than making the move.
  list_moves(state, seat, moves);
  // An open form that can't be filled in at random is an offer, which nobody has to make.
  const auto offers = std::ranges::remove_if(
      moves, [](const Move& move) { return is_open(move) && move.type()->fill == nullptr; });
  const auto count = static_cast<int>(offers.begin() - moves.begin());
  if (count == 0) throw std::logic_error("a seat with no move is asked for one");

  const Move& move = moves[index(random.below(count))];
  return is_open(move) ? move.type()->fill(move, state, seat, random) : move;
}

}  // namespace

const Offer* unanswered_offer(const State& state, Seat seat) {
  for (const Offer& offer : state.offers) {
    if (!offer.unanswered().has(seat)) continue;
    if (!refusal(state, seat, classic::DeclineTrade{offer.number})) return &offer;
  }
  return nullptr;
}

std::optional<Seat> next_to_move(const State& state, Seats seats) {
  if (!state.offers.empty())
    for (const Seat seat : seats)
      if (unanswered_offer(state, seat) != nullptr) return seat;

  const Seats awaited = waiting(state) & seats;
  return awaited.any() ? std::optional{awaited.front()} : std::nullopt;
}

Move choose(const State& state, Seat seat, Level level, const Memory& memory, Random& random) {
  // A seat's own list of moves holds no secret, and a random move depends on nothing else.
  if (level == Level::random) return random_move(state, seat, random);
  const Strategy& strategy = strategy_of(state.game());
  return guess_and_decide(state, seat, strategy, strategy.skill_at(level), memory, random);
}

}  // namespace hexhold::bots
