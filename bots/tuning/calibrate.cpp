#include "bots/tuning/calibrate.hpp"

#include <fmt/core.h>

#include <cmath>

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
using Bins = std::array<Bin, bin_count>;  ///< of one game

/// The estimates of one game share its result, so the margin treats each game as one sample.
void print_bin(std::span<const Bins> games, std::size_t bin) {
  Bin all;
  for (const Bins& game : games) {
    all.count += game[bin].count;
    all.estimated += game[bin].estimated;
    all.won += game[bin].won;
  }
  if (all.count == 0) return;

  const double error = (all.won - all.estimated) / all.count;
  double squares = 0;
  for (const Bins& game : games)
    squares += std::pow(game[bin].won - game[bin].estimated - (error * game[bin].count), 2);
  constexpr double standard_errors = 1.96;  // for 95%
  fmt::print("rated {:4.1f}%, won {:4.1f}% ± {:.1f} of {}\n", 100 * all.estimated / all.count,
             100 * all.won / all.count, 100 * standard_errors * std::sqrt(squares) / all.count,
             all.count);
}

/// Of the moves without luck, how many changed some seat's estimate by more than `large_shift`.
struct Shifts {
  int moves = 0, large = 0;
};
constexpr double large_shift = 0.05;

bool is_large_shift(const Chances& before, const Chances& after) {
  return !std::ranges::equal(before, after, [](double first, double second) {
    return std::abs(first - second) <= large_shift;
  });
}

void play_and_estimate(const Setup& setup, Level level, Random& random, Bins& bins,
                       Shifts& shifts) {
  constexpr int max_turns = 1000;
  constexpr int estimates_one_in = 10;
  LocalGame game{setup, setup.game->deal(setup, random)};
  const State& state = game.state();
  ChanceEstimator estimator;
  std::vector<Chances> estimates;
  while (!state.outcome && state.turn.number <= max_turns) {
    const bool is_sampled = random.below(estimates_one_in) == 0;
    if (is_sampled) estimates.push_back(estimator.rate(state));
    const Seat seat = next_to_move(state, state.playing).value();
    Chance chance{random};
    game.play(seat, choose(state, seat, level, game.memory(), random), chance);
    if (!is_sampled || !chance.draws().empty()) continue;
    ++shifts.moves;
    if (is_large_shift(estimates.back(), estimator.rate(state))) ++shifts.large;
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
  std::vector<Bins> games(index(options.games));
  Shifts shifts;
  for (int played = 0; played < options.games; ++played)
    play_and_estimate(setup_for(game, options.seat_counts.front(), options, played), level, random,
                      games[index(played)], shifts);
  for (std::size_t bin = 0; bin < bin_count; ++bin) print_bin(games, bin);
  if (shifts.moves > 0)
    fmt::print("{:.2f}% of {} moves without luck shifted a chance by over {:.0f} points\n",
               100.0 * shifts.large / shifts.moves, shifts.moves, 100 * large_shift);
}

}  // namespace hexhold::bots
