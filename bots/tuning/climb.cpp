#include "bots/tuning/climb.hpp"

#include <fmt/format.h>

#include <cmath>

#include "bots/bot.hpp"
#include "bots/catalog.hpp"
#include "bots/evaluation/tunable_evaluator.hpp"
#include "bots/search/decision.hpp"
#include "bots/tuning/local_game.hpp"

namespace hexhold::bots {
namespace {

/// The dice have a stream of their own, so that two evaluators can be given the same rolls.
State play_to_end(const Setup& setup, const Strategy& strategy, const Skill& skill,
                  std::uint32_t seed) {
  SeededRandom dice{seed};
  SeededRandom other_luck{~seed};
  LocalGame game{setup, setup.game->deal(setup, dice)};
  const State& state = game.state();
  while (!state.outcome) {
    const Seat seat = next_to_move(state, state.playing).value();
    const Move move = guess_and_decide(state, seat, strategy, skill, game.memory(), other_luck);
    Chance chance{move.is<classic::Roll>() ? dice : other_luck};
    game.play(seat, move, chance);
  }
  return state;
}

/// Scales each parameter up or down, as its sign says, by `steps` steps of a quarter.
std::vector<double> perturbed(std::vector<double> parameters, std::span<const int> signs,
                              double steps) {
  constexpr double step_factor = 1.25;
  for (std::size_t i = 0; i < parameters.size(); ++i)
    parameters[i] *= std::pow(step_factor, steps * signs[i]);
  return parameters;
}

}  // namespace

void climb(const Game& game, const TuningOptions& options, Random& random) {
  constexpr double first_rate = 0.1;
  constexpr int games_per_report = 500;
  const auto* tunable = dynamic_cast<const TunableEvaluator*>(strategy_of(game).evaluator.get());
  if (tunable == nullptr)
    throw std::runtime_error("that game's evaluator has no parameters to tune");

  Strategy trial = strategy_of(game);
  const Skill skill{.budget = {.depth = options.depth, .width = 2}};
  std::vector<double> parameters = tunable->parameters();
  int wins = 0;
  for (int played = 2; played <= options.games; played += 2) {
    const Setup setup{game, options.seat_counts[index(played / 2) % options.seat_counts.size()]};
    const std::uint32_t seed = random.next();
    std::vector<int> signs(parameters.size());
    for (int& sign : signs) sign = (2 * random.below(2)) - 1;

    const auto fitness_at = [&](double steps) {
      trial.evaluator = tunable->with_parameters(perturbed(parameters, signs, steps));
      const State end = play_to_end(setup, trial, skill, seed);
      wins += end.outcome->winners.any() ? 1 : 0;
      return tunable->fitness(end);
    };
    const double rate = first_rate * (1 - (0.8 * played / options.games));
    const double forwards = fitness_at(1);
    const double backwards = fitness_at(-1);
    parameters = perturbed(parameters, signs, rate * (forwards - backwards));

    if (played % games_per_report != 0) continue;
    fmt::print("{} games, {:.1f}% won: {:.3g}\n", played,
               100.0 * std::exchange(wins, 0) / games_per_report, fmt::join(parameters, ", "));
    std::fflush(stdout);
  }
}

}  // namespace hexhold::bots
