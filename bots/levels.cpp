#include "bots/levels.hpp"

#include "bots/catalog.hpp"

namespace hexhold::bots {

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

}  // namespace hexhold::bots
