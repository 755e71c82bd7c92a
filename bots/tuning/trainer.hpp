#pragma once

#include <vector>

#include "bots/network/chances.hpp"
#include "bots/network/network.hpp"

namespace hexhold::bots {

/// A game as the network sees it: the position at the end of each turn, and who won.
struct Episode {
  struct Position {
    std::vector<Features> features;  ///< By seat.
    Seats playing;
  };
  std::vector<Position> positions;
  Chances result{};
  bool cooperative = false;
};

/// Fits a network to episodes by TD(λ), with the AdamW optimiser.
class Trainer {
 public:
  explicit Trainer(const Network& start);

  /// Adds an episode's gradient to the next step. Returns the mean log loss of the network's
  /// predictions against the episode's result.
  double accumulate(const Episode& episode, double lambda);
  /// Adds the gradient for one output of `newest`, which was too high by `error`.
  void backpropagate(const Features& features, const Network::Layer& activations, float error);
  void step(float learning_rate);

  /// A moving average of the recent weights, which is steadier than the newest.
  const Network& network() const { return average_; }
  const Network& newest() const { return network_; }

 private:
  Network network_, average_;
  // These hold one number for each weight, so they have the network's shape.
  Network gradient_, first_moment_, second_moment_;
  int steps_ = 0;
};

/// A network with small random weights, to train from scratch.
Network random_network(std::size_t feature_count, Random& random);

}  // namespace hexhold::bots
