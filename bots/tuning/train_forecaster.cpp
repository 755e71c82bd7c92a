#include "bots/tuning/train_forecaster.hpp"

#include <fmt/core.h>

#include <cmath>
#include <deque>
#include <ranges>

#include "bots/catalog.hpp"
#include "bots/rollout/luck.hpp"
#include "bots/rollout/policy.hpp"
#include "bots/search/valuation.hpp"
#include "bots/tuning/trainer.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

/// A game as the forecaster sees it: the position at the end of each turn, and the result.
struct PlayedGame {
  struct Position {
    Forecaster::Parts parts;
    bool led_to_experiment = false;  ///< What followed says nothing about it.
    double luck = 0;  ///< What the next roll and the cards drawn after it added to the forecast.
  };
  std::vector<Position> positions;
  double result = 0;
  bool is_won = false;
};

/// Now and then a move is made at random, or the networks would never see where it leads.
std::optional<Move> experiment(const State& state, Seat seat, Random& random) {
  constexpr int one_in = 120;
  constexpr int one_in_set_up = 25;
  if (random.below(state.turn.number == 0 ? one_in_set_up : one_in) != 0) return std::nullopt;
  const Moves moves = legal_moves(state, seat);
  const Move& move = moves[index(random.below(static_cast<int>(moves.size())))];
  return moves.size() == 1 || is_open(move) ? std::nullopt : std::optional{move};
}

/// How much better than usual the roll is that follows the end of this turn. It is 0 on average.
double luck_of_next_roll(const State& state, const RolloutLuck& luck, const ValueFunction& value_of,
                         Random& random) {
  constexpr int other_rolls = 14;
  const auto value_with = [&](RolloutLuck dice) {
    State next = state;
    dice.play(next, waiting(next).front(), classic::EndTurn{});
    while (!next.outcome && (classic::awaits_roll(next) || !next.steps.back().is<classic::Act>())) {
      const Seat seat = waiting(next).front();
      dice.play(next, seat, default_move(next, seat).value());
    }
    return value_of(next);
  };
  double usual = 0;
  for (int i = 0; i < other_rolls; ++i)
    usual += value_with(RolloutLuck{random.next()}) / other_rolls;
  return (value_with(luck) - usual) / Forecaster::full_value;
}

PlayedGame self_play(const Setup& setup, const Strategy& strategy, const Skill& skill,
                     Random& random) {
  constexpr int max_turns = 300;
  PlayedGame game;
  RolloutPolicy policy{strategy, skill};
  RolloutLuck luck{random.next()};
  const ValueFunction value_of = value_function(strategy, strategy.expert, Seat{});
  State state = start(setup, setup.game->deal(setup, random));
  while (!state.outcome && state.turn.number <= max_turns) {
    const Seat seat = waiting(state).front();
    const std::optional<Move> tried = experiment(state, seat, random);
    if (tried && !game.positions.empty()) game.positions.back().led_to_experiment = true;
    const Move move = tried ? *tried : policy.choose(state, seat, random.next());
    if (move.is<classic::EndTurn>())
      game.positions.push_back({.parts = strategy.forecaster->describe(state),
                                .luck = luck_of_next_roll(state, luck, value_of, random)});

    const bool was_set_up = state.turn.number == 0;
    const bool draws = move.is<classic::BuyCard>();
    const double usual_draw = draws ? value_of_draw(state, seat, value_of) : 0;
    luck.play(state, seat, move);
    if (draws)
      game.positions.back().luck += (value_of(state) - usual_draw) / Forecaster::full_value;
    const bool is_placed =
        state.turn.seat != seat || state.turn.number > 0 || state.setup.seats == 1;
    if (was_set_up && is_placed) game.positions.push_back({strategy.forecaster->describe(state)});
  }
  game.result = state.outcome ? strategy.forecaster->result(state) : 0;
  game.is_won = state.outcome && state.outcome->winners.any();
  return game;
}

// It goes backwards, since each position's target blends the later forecasts with the result.
// Taking the luck out leaves the targets right on average, and far less noisy.
void learn(const PlayedGame& game, double lambda, std::vector<Trainer>& trainers) {
  // A win is worth a little more for coming sooner, or a seat that is sure of it would dawdle.
  constexpr double discount = 0.9995;
  double target = game.result;
  for (const auto& [parts, led_to_experiment, luck] : game.positions | std::views::reverse) {
    std::vector<Network::Layer> activations;
    double logit = 0;
    for (const auto& [kind, features] : parts) {
      const Network& network = trainers[kind].newest();
      logit += network.logit(activations.emplace_back(network.activations(features)));
    }
    const double forecast = 1 / (1 + std::exp(-logit));
    target = led_to_experiment ? forecast : target - luck;
    for (std::size_t i = 0; i < parts.size(); ++i)
      trainers[parts[i].kind].backpropagate(parts[i].features, activations[i],
                                            static_cast<float>(forecast - target));
    target = discount * std::lerp(forecast, target, lambda);
  }
}

std::vector<Trainer> starting_trainers(const Forecaster& forecaster, const std::string& path,
                                       Random& random) {
  std::vector<Trainer> trainers;
  if (path.empty()) {
    for (const auto& names : forecaster.feature_names())
      trainers.emplace_back(random_network(names.size(), random));
    return trainers;
  }
  for (const Network& network : forecaster.parse(read_text(path))) trainers.emplace_back(network);
  return trainers;
}

}  // namespace

void train_forecaster(const Game& game, const TuningOptions& options, Random& random) {
  constexpr std::size_t replay_buffer_size = 1000;
  constexpr int games_per_report = 2000;
  constexpr int replays_per_step = 4;

  Strategy strategy = strategy_of(game);
  if (!strategy.forecaster) throw std::runtime_error("that game has no forecaster to train");
  std::vector<Trainer> trainers =
      starting_trainers(*strategy.forecaster, options.input_path, random);
  std::deque<PlayedGame> replay_buffer;
  int wins = 0;
  int dealt = 0;
  // The warm-up games have negative numbers.
  for (int played = -options.warm_up_games; played < options.games;) {
    strategy.forecast_networks.clear();
    for (const Trainer& trainer : trainers) strategy.forecast_networks.push_back(trainer.network());

    const Setup setup = setup_for(
        game, options.seat_counts[index(dealt) % options.seat_counts.size()], options, dealt);
    ++dealt;
    replay_buffer.push_back(
        self_play(setup, strategy, played < 0 ? strategy.normal : strategy.expert, random));
    // Learning from the first few games again and again can ruin a trained forecaster.
    if (replay_buffer.size() < replay_buffer_size) continue;
    wins += replay_buffer.back().is_won ? 1 : 0;
    learn(replay_buffer.back(), options.lambda, trainers);

    // The learning rate falls to a tenth over the run.
    const float decay =
        1 - (0.9F * static_cast<float>(std::max(0, played)) / static_cast<float>(options.games));
    for (int replay = 1; replay <= options.replays; ++replay) {
      learn(replay_buffer[index(random.below(static_cast<int>(replay_buffer.size())))],
            options.lambda, trainers);
      if (replay % replays_per_step == 0)
        for (Trainer& trainer : trainers) trainer.step(options.learning_rate * decay);
    }
    replay_buffer.pop_front();

    ++played;
    if (played % games_per_report != 0 && played < options.games) continue;
    fmt::print("{} games: {} won since the last report\n", played, std::exchange(wins, 0));
    std::fflush(stdout);
    write_text(options.output_path, strategy.forecaster->format(strategy.forecast_networks));
  }
}

}  // namespace hexhold::bots
