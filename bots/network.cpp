#include "bots/network.hpp"

#include <algorithm>
#include <numeric>

namespace hexhold::bots {

Network Network::from(const Stored& stored) {
  Network network;
  for (std::size_t i = 0; i < stored.size(); ++i)
    network.rows[i / width][i % width] = stored_unit * static_cast<float>(stored[i]);
  return network;
}

Network::Layer Network::hidden(const Portrait& portrait) const {
  Layer sums = rows[bias_row];
  for (std::size_t row = 0; const float trait : portrait.traits()) {
    const Layer& weights = rows[row++];
#pragma GCC unroll 8  // once it is vectorised, this keeps the sums in registers
    for (std::size_t i = 0; i < width; ++i) sums[i] += trait * weights[i];
  }
  Layer active;
  std::ranges::transform(sums, active.begin(), [](float sum) { return std::max(sum, 0.0F); });
  return active;
}

float Network::strength(const Layer& hidden) const {
  return std::inner_product(hidden.begin(), hidden.end(), rows[output_row].begin(), 0.0F);
}

}  // namespace hexhold::bots
