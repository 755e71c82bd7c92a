#include "bots/tuning/climb.hpp"

#include <fmt/format.h>

#include <cmath>

#include "bots/catalog.hpp"
#include "bots/climbable.hpp"
#include "bots/levels.hpp"
#include "bots/tuning/table.hpp"

namespace hexhold::bots {
namespace {

constexpr double nudge = 1.25;  // each weight is tried this much larger or smaller
constexpr double first_rate = 0.1;
constexpr int games_a_climb_report = 500;

/// The dice have a stream of their own, so that two judges can be given the same luck.
State play(const Setup& setup, const Style& style, std::uint32_t seed) {
  SeededRandom luck{seed};
  SeededRandom thought{~seed};
  Table table{setup, setup.game->deal(setup, luck)};
  const State& state = table.state();
  while (!state.outcome) {
    const Seat seat = next_to_move(state, state.playing).value();
    const Move move = choose(state, seat, style, table.memory(), thought);
    Chance chance{move.is<classic::Roll>() ? luck : thought};
    table.play(seat, move, chance);
  }
  return state;
}

}  // namespace

void climb(const Game& game, const Tuning& tuning, Random& random) {
  const auto* start = dynamic_cast<const Climbable*>(&judge_of(game));
  if (start == nullptr) throw std::runtime_error("that game's judge has no weights to climb");

  std::vector<double> weights = start->weights();
  int wins = 0;
  for (int played = 2; played <= tuning.games; played += 2) {
    const Setup setup{game, tuning.seats[index(played / 2) % tuning.seats.size()]};
    const std::uint32_t seed = random.next();
    std::vector<int> signs(weights.size());
    for (int& sign : signs) sign = (2 * random.below(2)) - 1;

    const auto moved = [&](double by) {
      std::vector<double> result = weights;
      for (std::size_t i = 0; i < result.size(); ++i) result[i] *= std::pow(nudge, by * signs[i]);
      return result;
    };
    const auto score = [&](double direction) {
      const auto judge = start->with(moved(direction));
      const State end =
          play(setup, {.judge = judge.get(), .reach = {.depth = tuning.depth, .width = 2}}, seed);
      wins += end.outcome->winners.any() ? 1 : 0;
      return start->score(end);
    };
    const double rate = first_rate * (1 - (0.8 * played / tuning.games));
    const double forwards = score(1);
    weights = moved(rate * (forwards - score(-1)));

    if (played % games_a_climb_report != 0) continue;
    fmt::print("{} games, {:.1f}% won: {:.3g}\n", played,
               100.0 * std::exchange(wins, 0) / games_a_climb_report, fmt::join(weights, ", "));
    std::fflush(stdout);
  }
}

}  // namespace hexhold::bots
