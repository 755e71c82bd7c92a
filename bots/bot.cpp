#include "bots/bot.hpp"

#include "bots/catalog.hpp"
#include "bots/levels.hpp"
#include "rules/classic/steps.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

constexpr std::array all_levels{Level::random, Level::easy, Level::normal, Level::hard};
constexpr std::array<std::string_view, all_levels.size()> level_names{"random", "easy", "normal",
                                                                      "hard"};

Move random_move(const State& state, Seat seat, Random& random) {
  Moves moves = legal_moves(state, seat);
  // That leaves out offers, the one open form that nobody has to fill in.
  std::erase_if(moves,
                [](const Move& move) { return is_open(move) && move.type()->fill == nullptr; });

  const Move& move = moves.at(index(random.below(static_cast<int>(moves.size()))));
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

Style style_of(Level level, const Game& game) {
  const Judge& judge = judge_of(game);
  if (level == Level::easy) return {.judge = &judge, .notices_one_in = 4, .offers_a_turn = 1};
  if (level != Level::hard) return {.judge = &judge, .offers_a_turn = 2};
  // A hand-written judge is tuned to short lines: in long ones the search finds its blind spots.
  if (judge.beats_network()) return {.judge = &judge, .reach = {.depth = 2, .width = 2}};
  return {.judge = &judge,
          .network = &network_of(game),
          .guesses = 3,
          .reach = {.depth = 5, .width = 3, .samples = 3},
          .offers_a_turn = 2};
}

Move choose(const State& state, Seat seat, const Style& style, const Memory& memory,
            Random& random) {
  std::vector<State> guesses;
  guesses.reserve(index(style.guesses));
  while (std::ssize(guesses) < style.guesses)
    guesses.push_back(redraw_secrets(state, seat, random, memory.counted_by(seat)));
  return think(guesses, seat, style, memory, random);
}

Move choose(const State& state, Seat seat, Level level, const Memory& memory, Random& random) {
  // A seat's own list of moves holds no secret, and `random` reads nothing else.
  if (level == Level::random) return random_move(state, seat, random);
  return choose(state, seat, style_of(level, state.game()), memory, random);
}

}  // namespace hexhold::bots
