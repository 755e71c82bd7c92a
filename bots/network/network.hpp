#pragma once

#include <array>
#include <vector>

#include "bots/network/features.hpp"

namespace hexhold::bots {

/// A neural network with one hidden layer of rectified linear units. It turns a seat's features
/// into that seat's logit, which chances.hpp turns into a chance to win.
struct Network {
  static constexpr std::size_t hidden_units = 32;
  /// One number for each hidden unit.
  using Layer = std::array<float, hidden_units>;

  struct Input {
    std::size_t feature = 0;  ///< An index into `Features`.
    Layer weights{};
  };

  /// They are summed in this order, which is that of the weights file. Rounding therefore does not
  /// depend on the order of the features in the code.
  std::vector<Input> inputs;
  Layer biases{};
  Layer output_weights{};

  Layer activations(const Features& features) const;
  float logit(const Layer& activations) const;
};

}  // namespace hexhold::bots
