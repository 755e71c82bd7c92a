#include "bots/tuning/train.hpp"

#include <fmt/core.h>

#include <deque>

#include "bots/bot.hpp"
#include "bots/catalog.hpp"
#include "bots/network/weights_file.hpp"
#include "bots/search/decision.hpp"
#include "bots/tuning/local_game.hpp"
#include "bots/tuning/trainer.hpp"

namespace hexhold::bots {
namespace {

Network starting_network(const std::string& path, const FeatureExtractor& features,
                         Random& random) {
  if (path.empty()) return random_network(features.names().size(), random);
  return parse_weights(read_text(path), features.names());
}

void save_network(const Network& network, const FeatureExtractor& features,
                  const std::string& path) {
  write_text(path, format_weights(network, features.names()));
}

template <class Items>
const auto& random_item(const Items& items, Random& random) {
  return items[index(random.below(static_cast<int>(items.size())))];
}

/// Who plays one game.
struct Lineup {
  std::vector<Skill> skills;  ///< By seat.
  Seats learners;             ///< The seats that are neither `easy` nor `normal`.
};

Lineup draw_lineup(const Strategy& strategy, const TuningOptions& options, int seats,
                   bool is_warm_up, Random& random) {
  const Skill learner{.uses_network = strategy.hard.uses_network,
                      .evaluator_weight = strategy.hard.evaluator_weight,
                      .budget = {.depth = options.depth, .width = 1, .samples = 1}};
  // Half the tables never trade, like some people and most other programs.
  const bool makes_offers = random.below(2) == 1;
  Lineup lineup;
  for (const Seat seat : Seats::first(index(seats))) {
    Skill skill = learner;
    if (is_warm_up || random.below(options.weaker_one_in) == 0)
      skill = random.below(4) == 0 ? strategy.easy : strategy.normal;
    else
      lineup.learners.add(seat);
    skill.makes_offers = makes_offers;
    lineup.skills.push_back(skill);
  }
  return lineup;
}

Episode play_episode(const Setup& setup, const Strategy& strategy, std::span<const Skill> skills,
                     Random& random) {
  constexpr int max_turns = 400;
  Episode episode{.cooperative = strategy.cooperative};
  LocalGame game{setup, setup.game->deal(setup, random)};
  const State& state = game.state();
  const auto record_position = [&] {
    const FeaturesBySeat all = strategy.features.extract(state, *strategy.evaluator);
    episode.positions.push_back({{all.begin(), all.begin() + setup.seats}, state.playing});
  };

  while (!state.outcome && state.turn.number <= max_turns) {
    const Seat seat = next_to_move(state, state.playing).value();
    const Move move =
        guess_and_decide(state, seat, strategy, skills[index(seat)], game.memory(), random);
    if (move.is<classic::EndTurn>()) record_position();

    const Turn before = state.turn;
    Chance chance{random};
    if (game.play(seat, move, chance)) throw std::logic_error("a bot's move is refused");
    const bool ended_set_up_turn =
        before.number == 0 && (state.turn.seat != before.seat || state.turn.number > 0);
    if (ended_set_up_turn) record_position();
  }
  if (state.outcome) episode.result = chances_from(*state.outcome, episode.cooperative);
  return episode;
}

/// Sums over the games since the last report.
struct Totals {
  double loss = 0, positions = 0, wins = 0, learners = 0;
};

}  // namespace

void train(const Game& game, const TuningOptions& options, Random& random) {
  constexpr std::size_t replay_buffer_size = 12'000;
  constexpr int games_per_report = 1000;
  constexpr int replays_per_step = 4;

  const FeatureExtractor& features = strategy_of(game).features;
  Trainer trainer{starting_network(options.input_path, features, random)};
  std::deque<Episode> replay_buffer;
  Totals totals;
  // The warm-up games have negative numbers.
  for (int played = -options.warm_up_games; played < options.games;) {
    const Setup setup = setup_for(game, random_item(options.seat_counts, random), options,
                                  played + options.warm_up_games);
    Strategy strategy = strategy_of(*setup.game);  // A map may bring other rules.
    const Lineup lineup = draw_lineup(strategy, options, setup.seats, played < 0, random);
    strategy.network = trainer.network();
    const Episode& episode =
        replay_buffer.emplace_back(play_episode(setup, strategy, lineup.skills, random));
    totals.loss += trainer.accumulate(episode, options.lambda);
    totals.positions += static_cast<double>(episode.positions.size());
    for (const Seat seat : lineup.learners) totals.wins += episode.result[index(seat)];
    totals.learners += lineup.learners.size();

    // The learning rate falls to a tenth over the run.
    const float decay =
        1 - (0.9F * static_cast<float>(std::max(0, played)) / static_cast<float>(options.games));
    for (int replay = 1; replay <= options.replays; ++replay) {
      trainer.accumulate(random_item(replay_buffer, random), options.lambda);
      if (replay % replays_per_step == 0) trainer.step(options.learning_rate * decay);
    }
    if (replay_buffer.size() > replay_buffer_size) replay_buffer.pop_front();

    if (++played % games_per_report != 0) continue;
    fmt::print("{} games: log loss {:.3f}, {:.0f} positions a game, learners win {:.1f}%\n", played,
               totals.loss / games_per_report, totals.positions / games_per_report,
               100 * totals.wins / std::max(1.0, totals.learners));
    std::fflush(stdout);
    totals = {};
    save_network(trainer.network(), features, options.output_path);
  }
  save_network(trainer.network(), features, options.output_path);
}

}  // namespace hexhold::bots
