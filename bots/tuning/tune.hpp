#pragma once

#include <string>
#include <vector>

#include "rules/core/state.hpp"

namespace hexhold::bots {

struct Tuning {
  std::string from, to;    ///< files of weights; with no `from`, random ones
  std::vector<int> seats;  ///< the sizes of table to draw from
  int warm_up = 0;         ///< games between `normal` bots, before the network plays
  int games = 10'000;
  int reviews = 12;  ///< old games studied again for each new one
  double lambda = 0.8;
  float rate = 0.002F;
  int depth = 2;          ///< of the learners' search
  int others_one_in = 5;  ///< seats that `easy` or `normal` takes, for variety
};

/// Learns a game's weights by self-play, printing its progress, and writes them out.
void tune(const Game& game, const Tuning& tuning, Random& random);

}  // namespace hexhold::bots
