#include "bots/tuning/calibrate.hpp"

#include <fmt/core.h>

#include "bots/catalog.hpp"
#include "bots/tuning/local_game.hpp"
#include "bots/win_chances.hpp"

namespace hexhold::bots {
namespace {

struct Bin {
  int count = 0;
  double estimated = 0, won = 0;  ///< Both are sums.
};
constexpr int bin_count = 10;
using Bins = std::array<Bin, bin_count>;

void play_and_estimate(const Setup& setup, Level level, Random& random, Bins& bins) {
  constexpr int max_turns = 1000;
  constexpr int estimates_one_in = 20;
  LocalGame game{setup, setup.game->deal(setup, random)};
  const State& state = game.state();
  std::vector<Chances> estimates;
  while (!state.outcome && state.turn.number <= max_turns) {
    if (random.below(estimates_one_in) == 0) estimates.push_back(win_chances(state, random));
    const Seat seat = next_to_move(state, state.playing).value();
    Chance chance{random};
    game.play(seat, choose(state, seat, level, game.memory(), random), chance);
  }

  const bool cooperative = is_cooperative(*setup.game);
  const Chances result = chances_from(state.outcome.value_or(Outcome{}), cooperative);
  for (const Chances& estimate : estimates) {
    for (const Seat seat : cooperative ? Seats::first(1) : state.seats()) {
      const double estimated = estimate[index(seat)];
      Bin& bin = bins[std::min(bins.size() - 1, index(estimated * bin_count))];
      ++bin.count;
      bin.estimated += estimated;
      bin.won += result[index(seat)];
    }
  }
}

}  // namespace

void calibrate(const Game& game, const TuningOptions& options, Level level, Random& random) {
  Bins bins;
  for (int played = 0; played < options.games; ++played)
    play_and_estimate(setup_for(game, options.seat_counts.front(), options, played), level, random,
                      bins);
  for (const Bin& bin : bins)
    if (bin.count > 0)
      fmt::print("rated {:4.1f}%, won {:4.1f}% of {}\n", 100 * bin.estimated / bin.count,
                 100 * bin.won / bin.count, bin.count);
}

}  // namespace hexhold::bots
