// hexhold-tune: see docs/bots.md.

#include <CLI/CLI.hpp>
#include <iostream>

#include "bots/tuning/calibrate.hpp"
#include "bots/tuning/climb.hpp"
#include "bots/tuning/tune.hpp"
#include "rules/catalog.hpp"

namespace hexhold::bots {
namespace {

int run(int argc, char** argv) {
  CLI::App app{"Tunes and checks the weights of the hard bot.", "hexhold-tune"};
  app.option_defaults()->always_capture_default();
  app.require_subcommand(1);

  std::string variant = "classic";
  std::uint64_t seed = 1;
  Tuning tuning;
  app.add_option("--variant", variant, "The game");
  app.add_option("--seed", seed, "The same seed plays the same games");
  app.add_option("--games", tuning.games, "Number of games")->check(CLI::PositiveNumber);
  app.add_option("--players", tuning.seats, "Sizes of table, drawn at random")->delimiter(',');

  CLI::App& train = *app.add_subcommand("train", "Learn weights by self-play")->fallthrough();
  train.add_option("--from", tuning.from, "Weights to start from, instead of random ones");
  train.add_option("--to", tuning.to, "Where to write the weights")->required();
  train.add_option("--warm-up", tuning.warm_up, "Games between easy and normal bots to start with");
  train.add_option("--reviews", tuning.reviews, "Old games studied again for each new one");
  train.add_option("--lambda", tuning.lambda, "How far back a result reaches, from 0 to 1");
  train.add_option("--rate", tuning.rate, "The learning rate at the start");
  train.add_option("--depth", tuning.depth, "How many moves the learners look ahead");
  train.add_option("--others", tuning.others_one_in, "One seat in so many is easy or normal")
      ->check(CLI::PositiveNumber);

  CLI::App& climbing =
      *app.add_subcommand("climb", "Improve a judge's own weights by self-play")->fallthrough();
  climbing.add_option("--depth", tuning.depth, "How many moves the players look ahead");

  std::string level = "hard";
  app.add_subcommand("calibrate", "Compare the estimated chances with who won")
      ->fallthrough()
      ->add_option("--level", level, "Who plays the games");
  CLI11_PARSE(app, argc, argv);

  const Game* game = find_game(variant);
  if (game == nullptr) throw std::runtime_error("there is no game called " + variant);
  const GameInfo& info = game->info();
  if (tuning.seats.empty()) tuning.seats = {info.usual_seats};
  for (const int seats : tuning.seats)
    if (seats < info.min_seats || seats > info.max_seats)
      throw std::runtime_error("that game has no table of " + std::to_string(seats));
  if (!level_named(level)) throw std::runtime_error("there is no level called " + level);

  SeededRandom random{seed};
  if (train.parsed())
    tune(*game, tuning, random);
  else if (climbing.parsed())
    climb(*game, tuning, random);
  else
    calibrate({*game, tuning.seats.front()}, *level_named(level), tuning.games, random);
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
