#include "bots/tuning/trainer.hpp"

#include <cmath>
#include <ranges>

namespace hexhold::bots {
namespace {

constexpr float momentum_decay = 0.9F;
constexpr float energy_decay = 0.999F;
constexpr float average_decay = 0.995F;
constexpr float weight_decay = 0.01F;

double log_loss(const Chances& forecast, const Lesson& lesson, Seats playing) {
  constexpr double least = 1e-6;
  double loss = 0;
  double nobody = 1;
  double nobody_forecast = 1;
  for (const Seat seat : lesson.as_team ? Seats{playing.front()} : playing) {
    loss -= lesson.result[index(seat)] * std::log(std::max(least, forecast[index(seat)]));
    nobody -= lesson.result[index(seat)];
    nobody_forecast -= forecast[index(seat)];
  }
  return loss - (nobody * std::log(std::max(least, nobody_forecast)));
}

}  // namespace

// Backwards, since each position learns from a blend of the forecasts after it and the result.
double Trainer::study(const Lesson& lesson, double lambda) {
  Chances target = lesson.result;
  double loss = 0;
  for (const auto& [portraits, playing] : lesson.positions | std::views::reverse) {
    std::array<Network::Layer, max_seats> hidden{};
    Strengths strengths{};
    for (const Seat seat : playing) {
      hidden[index(seat)] = network_.hidden(portraits[index(seat)]);
      strengths[index(seat)] = network_.strength(hidden[index(seat)]);
    }
    const Chances forecast = chances_from(strengths, playing, lesson.as_team);
    loss += log_loss(forecast, lesson, playing);

    for (const Seat seat : playing) {
      const std::size_t i = index(seat);
      push_back_error(portraits[i], hidden[i], static_cast<float>(forecast[i] - target[i]));
      target[i] = std::lerp(forecast[i], target[i], lambda);
    }
  }
  return loss / static_cast<double>(lesson.positions.size());
}

void Trainer::push_back_error(const Portrait& portrait, const Network::Layer& hidden, float error) {
  Network::Layer blame{};
  for (std::size_t i = 0; i < Network::width; ++i) {
    blame[i] = hidden[i] > 0 ? error * network_.rows[Network::output_row][i] : 0;
    gradient_.rows[Network::output_row][i] += error * hidden[i];
    gradient_.rows[Network::bias_row][i] += blame[i];
  }
  for (std::size_t row = 0; const float trait : portrait.traits()) {
    Network::Layer& gradient = gradient_.rows[row++];
    for (std::size_t i = 0; i < Network::width; ++i) gradient[i] += trait * blame[i];
  }
}

void Trainer::step(float rate) {
  constexpr float least_energy = 1e-6F;
  const float warm_up = 1 - std::pow(energy_decay, static_cast<float>(++steps_));
  for (std::size_t row = 0; row < network_.rows.size(); ++row) {
    for (std::size_t i = 0; i < Network::width; ++i) {
      const float slope = std::exchange(gradient_.rows[row][i], 0);
      float& momentum = momentum_.rows[row][i];
      float& energy = energy_.rows[row][i];
      float& weight = network_.rows[row][i];
      momentum = slope + (momentum_decay * (momentum - slope));
      energy = (energy_decay * energy) + ((1 - energy_decay) * ((slope * slope) + least_energy));
      weight -= rate * ((momentum / std::sqrt(energy / warm_up)) + (weight_decay * weight));
      average_.rows[row][i] = weight + (average_decay * (average_.rows[row][i] - weight));
    }
  }
}

Network random_network(Random& random) {
  constexpr int spread = 150;
  Network::Stored stored{};
  for (std::int16_t& weight : stored)
    weight = static_cast<std::int16_t>(random.below((2 * spread) + 1) - spread);
  return Network::from(stored);
}

}  // namespace hexhold::bots
