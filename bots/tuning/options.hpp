#pragma once

#include <string>
#include <vector>

#include "rules/core/game.hpp"

namespace hexhold::bots {

/// The command line of hexhold-tune. main.cpp describes each option.
struct TuningOptions {
  int games = 10'000;
  std::vector<int> seat_counts;
  std::vector<std::string> maps;
  int depth = 2;

  // Only `train` reads these.
  std::string input_path, output_path;
  int warm_up_games = 0;
  int replays = 12;
  double lambda = 0.8;
  float learning_rate = 0.002F;
  int weaker_one_in = 5;
};

/// A setup on the next of `options.maps`, after `played` games. Throws std::runtime_error for a map
/// that the game does not offer to that many seats.
Setup setup_for(const Game& game, int seats, const TuningOptions& options, int played);

// Both throw std::runtime_error if they fail.
std::string read_text(const std::string& path);
void write_text(const std::string& path, const std::string& text);

}  // namespace hexhold::bots
