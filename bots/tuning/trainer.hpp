#pragma once

#include <vector>

#include "bots/forecast.hpp"

namespace hexhold::bots {

/// A game as the network sees it: the position at the end of each turn, and who won.
struct Lesson {
  struct Position {
    std::vector<Portrait> portraits;
    Seats playing;
  };
  std::vector<Position> positions;
  Chances result{};
  bool as_team = false;
};

/// Fits a network to games by TD(λ), with Adam.
class Trainer {
 public:
  explicit Trainer(const Network& start) : network_(start), average_(start) {}

  /// Adds a game to the next step. Returns the mean log loss of its forecasts against the result.
  double study(const Lesson& lesson, double lambda);
  void step(float rate);

  /// The mean of the recent weights, which is steadier than the newest.
  const Network& network() const { return average_; }

 private:
  void push_back_error(const Portrait& portrait, const Network::Layer& hidden, float error);

  Network network_, average_;
  Network gradient_, momentum_, energy_;
  int steps_ = 0;
};

Network random_network(Random& random);

}  // namespace hexhold::bots
