// The command line of hexhold-tune, which docs/bots.md describes.

#include <CLI/CLI.hpp>
#include <iostream>

#include "bots/tuning/calibrate.hpp"
#include "bots/tuning/climb.hpp"
#include "bots/tuning/train.hpp"
#include "bots/tuning/train_forecaster.hpp"
#include "rules/catalog.hpp"

namespace hexhold::bots {
namespace {

CLI::App& add_train_command(CLI::App& app, TuningOptions& options) {
  CLI::App& command =
      *app.add_subcommand("train", "Train a game's network by self-play")->fallthrough();
  command.add_option("--from", options.input_path,
                     "The weights file to start from; without it, the weights start at random");
  command.add_option("--to", options.output_path, "The weights file to write")->required();
  command.add_option("--warm-up", options.warm_up_games,
                     "How many games between easy and normal bots to learn from first");
  command.add_option("--reviews", options.replays,
                     "How many earlier games to learn from again after each new game");
  command.add_option("--lambda", options.lambda,
                     "The lambda of TD(lambda): at 0 a position learns from the next prediction, "
                     "and at 1 from the game's result");
  command.add_option("--rate", options.learning_rate,
                     "The learning rate at the start; it falls to a tenth by the end");
  command.add_option("--depth", options.depth, "How many moves the learning bots look ahead");
  command
      .add_option("--others", options.weaker_one_in,
                  "Give one seat in this many to an easy or normal bot, for variety")
      ->check(CLI::PositiveNumber);
  return command;
}

int run(int argc, char** argv) {
  CLI::App app{"Trains, tunes and checks the bots' evaluation of positions.", "hexhold-tune"};
  app.option_defaults()->always_capture_default();
  app.require_subcommand(1);

  std::string variant = "classic";
  std::uint64_t seed = 1;
  TuningOptions options;
  app.add_option("--variant", variant, "The id of the game to play");
  app.add_option("--seed", seed, "The random seed; the same seed plays the same games");
  app.add_option("--games", options.games, "How many games to play")->check(CLI::PositiveNumber);
  app.add_option("--players", options.seat_counts,
                 "The numbers of players to play with, such as 3,4; calibrate uses only the first")
      ->delimiter(',');
  app.add_option("--maps", options.maps,
                 "The maps on which train and calibrate play in turn, such as fog,desert")
      ->delimiter(',');

  CLI::App& train_command = add_train_command(app, options);
  bool trains_forecaster = false;
  train_command.add_flag("--forecaster", trains_forecaster,
                         "Train the expert's forecaster instead, in Solitaire or Escape");

  CLI::App& climb_command =
      *app.add_subcommand("climb", "Tune the parameters of a hand-written evaluator by self-play")
           ->fallthrough();
  climb_command.add_option("--depth", options.depth, "How many moves the bots look ahead");

  std::string level = "hard";
  app.add_subcommand("calibrate", "Compare the estimated chances to win with the games' results")
      ->fallthrough()
      ->add_option("--level", level, "The level of the bots that play the games");
  CLI11_PARSE(app, argc, argv);

  const Game* game = find_game(variant);
  if (game == nullptr) throw std::runtime_error("there is no game called " + variant);
  const GameInfo& info = game->info();
  if (options.seat_counts.empty()) options.seat_counts = {info.usual_seats};
  for (const int seats : options.seat_counts)
    if (seats < info.min_seats || seats > info.max_seats)
      throw std::runtime_error("that game has no table of " + std::to_string(seats));
  if (!level_named(level)) throw std::runtime_error("there is no level called " + level);

  SeededRandom random{seed};
  if (trains_forecaster)
    train_forecaster(*game, options, random);
  else if (train_command.parsed())
    train(*game, options, random);
  else if (climb_command.parsed())
    climb(*game, options, random);
  else
    calibrate(*game, options, *level_named(level), random);
  return 0;
}

}  // namespace
}  // namespace hexhold::bots

int main(int argc, char** argv) {
  try {
    return hexhold::bots::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "hexhold-tune: " << error.what() << '\n';
    return 1;
  }
}
