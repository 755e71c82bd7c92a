#include "bots/bot.hpp"

#include "bots/levels.hpp"
#include "rules/classic/steps.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

constexpr std::array all_levels{Level::random, Level::easy, Level::normal, Level::hard};
constexpr std::array<std::string_view, all_levels.size()> level_names{"random", "easy", "normal",
                                                                      "hard"};

Move random_move(const State& state, Seat seat, Random& random) {
  thread_local Moves moves;  // kept for its memory, which costs more to get than a move to make
  list_moves(state, seat, moves);
  // That leaves out offers, the one open form that nobody has to fill in.
  const auto offers = std::ranges::remove_if(
      moves, [](const Move& move) { return is_open(move) && move.type()->fill == nullptr; });
  const auto count = static_cast<int>(offers.begin() - moves.begin());
  if (count == 0) throw std::logic_error("a seat with no move is asked for one");

  const Move& move = moves[index(random.below(count))];
  return is_open(move) ? move.type()->fill(move, state, seat, random) : move;
}

}  // namespace

std::span<const Level> levels() { return all_levels; }

std::string_view name_of(Level level) { return level_names[index(level)]; }

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : all_levels)
    if (name_of(level) == name) return level;
  return std::nullopt;
}

const Offer* unanswered_offer(const State& state, Seat seat) {
  for (const Offer& offer : state.offers) {
    if (!offer.unanswered().has(seat)) continue;
    if (!refusal(state, seat, classic::DeclineTrade{offer.number})) return &offer;
  }
  return nullptr;
}

const Offer* offer_to_close(const State& state, Seat seat) {
  for (const Offer& offer : state.offers)
    if (offer.maker == seat && !refusal(state, seat, classic::CancelTrade{offer.number}))
      return &offer;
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
  // A seat's own list of moves holds no secret, and `random` reads nothing else.
  if (level == Level::random) return random_move(state, seat, random);
  return choose(state, seat, style_of(level, state.game()), memory, random);
}

}  // namespace hexhold::bots
