#include "bots/tuning/trainer.hpp"

#include <cmath>
#include <ranges>

namespace hexhold::bots {
namespace {

constexpr float first_moment_decay = 0.9F;
constexpr float second_moment_decay = 0.999F;
constexpr float average_decay = 0.995F;
constexpr float weight_decay = 0.01F;

std::size_t row_count(const Network& network) { return network.inputs.size() + 2; }

/// Numbers all of a network's weights by rows: the inputs', then the biases, then the output's.
Network::Layer& row_of(Network& network, std::size_t row) {
  if (row < network.inputs.size()) return network.inputs[row].weights;
  return row == network.inputs.size() ? network.biases : network.output_weights;
}

Network zeroed(Network network) {
  for (std::size_t row = 0; row < row_count(network); ++row) row_of(network, row) = {};
  return network;
}

double log_loss(const Chances& predicted, const Episode& episode, Seats playing) {
  constexpr double min_chance = 1e-6;
  double loss = 0;
  double nobody_won = 1;
  double nobody_predicted = 1;
  for (const Seat seat : episode.cooperative ? Seats{playing.front()} : playing) {
    loss -= episode.result[index(seat)] * std::log(std::max(min_chance, predicted[index(seat)]));
    nobody_won -= episode.result[index(seat)];
    nobody_predicted -= predicted[index(seat)];
  }
  return loss - (nobody_won * std::log(std::max(min_chance, nobody_predicted)));
}

}  // namespace

Trainer::Trainer(const Network& start)
    : network_(start),
      average_(start),
      gradient_(zeroed(start)),
      first_moment_(gradient_),
      second_moment_(gradient_) {}

// It goes backwards, since each position's target blends the later predictions with the result.
double Trainer::accumulate(const Episode& episode, double lambda) {
  Chances target = episode.result;
  double loss = 0;
  for (const auto& [features, playing] : episode.positions | std::views::reverse) {
    std::array<Network::Layer, max_seats> activations{};
    Logits logits{};
    for (const Seat seat : playing) {
      activations[index(seat)] = network_.activations(features[index(seat)]);
      logits[index(seat)] = network_.logit(activations[index(seat)]);
    }
    const Chances predicted = chances_from(logits, playing, episode.cooperative);
    loss += log_loss(predicted, episode, playing);

    for (const Seat seat : playing) {
      const std::size_t i = index(seat);
      backpropagate(features[i], activations[i], static_cast<float>(predicted[i] - target[i]));
      target[i] = std::lerp(predicted[i], target[i], lambda);
    }
  }
  return loss / static_cast<double>(episode.positions.size());
}

void Trainer::backpropagate(const Features& features, const Network::Layer& activations,
                            float error) {
  Network::Layer hidden_error{};
  for (std::size_t i = 0; i < Network::hidden_units; ++i) {
    hidden_error[i] = activations[i] > 0 ? error * network_.output_weights[i] : 0;
    gradient_.output_weights[i] += error * activations[i];
    gradient_.biases[i] += hidden_error[i];
  }
  for (Network::Input& input : gradient_.inputs) {
    const float value = features[input.feature];
    for (std::size_t i = 0; i < Network::hidden_units; ++i)
      input.weights[i] += value * hidden_error[i];
  }
}

void Trainer::step(float learning_rate) {
  constexpr float epsilon = 1e-6F;
  const float bias_correction = 1 - std::pow(second_moment_decay, static_cast<float>(++steps_));
  for (std::size_t row = 0; row < row_count(network_); ++row) {
    for (std::size_t i = 0; i < Network::hidden_units; ++i) {
      const float slope = std::exchange(row_of(gradient_, row)[i], 0);
      float& first = row_of(first_moment_, row)[i];
      float& second = row_of(second_moment_, row)[i];
      float& weight = row_of(network_, row)[i];
      float& average = row_of(average_, row)[i];
      first = slope + (first_moment_decay * (first - slope));
      second = (second_moment_decay * second) +
               ((1 - second_moment_decay) * ((slope * slope) + epsilon));
      weight -=
          learning_rate * ((first / std::sqrt(second / bias_correction)) + (weight_decay * weight));
      average = weight + (average_decay * (average - weight));
    }
  }
}

Network random_network(std::size_t feature_count, Random& random) {
  constexpr int max_thousandths = 150;
  Network network;
  for (std::size_t feature = 0; feature < feature_count; ++feature)
    network.inputs.push_back({.feature = feature});
  for (std::size_t row = 0; row < row_count(network); ++row)
    for (float& weight : row_of(network, row))
      weight =
          0.001F * static_cast<float>(random.below((2 * max_thousandths) + 1) - max_thousandths);
  return network;
}

}  // namespace hexhold::bots
