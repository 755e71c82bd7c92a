#include "bots/network/network.hpp"

#include <algorithm>
#include <numeric>

namespace hexhold::bots {

Network::Layer Network::activations(const Features& features) const {
  Layer sums = biases;
  for (const Input& input : inputs) {
    const float value = features[input.feature];
#pragma GCC unroll 32  // This lets the loop be vectorised, and keeps the sums in registers.
    for (std::size_t i = 0; i < hidden_units; ++i) sums[i] += value * input.weights[i];
  }
  Layer rectified;
  std::ranges::transform(sums, rectified.begin(), [](float sum) { return std::max(sum, 0.0F); });
  return rectified;
}

float Network::logit(const Layer& activations) const {
  return std::inner_product(activations.begin(), activations.end(), output_weights.begin(), 0.0F);
}

}  // namespace hexhold::bots
