#pragma once

#include <array>
#include <cstdint>

#include "bots/portrait.hpp"

namespace hexhold::bots {

/// Rates a portrait, through one hidden layer. Its weights come from self-play: see tuning/.
struct Network {
  static constexpr std::size_t width = 32;
  using Layer = std::array<float, width>;

  /// A row for each trait, then the hidden layer's biases, then its weights in the result.
  static constexpr std::size_t bias_row = max_traits, output_row = max_traits + 1;
  std::array<Layer, max_traits + 2> rows{};

  /// The same in thousandths, as a `weights.inc` lists them.
  using Stored = std::array<std::int16_t, (max_traits + 2) * width>;
  static constexpr float stored_unit = 0.001F;
  static Network from(const Stored& stored);

  Layer hidden(const Portrait& portrait) const;
  /// A seat's odds against another's are the exponential of the difference in strength.
  float strength(const Layer& hidden) const;
};

}  // namespace hexhold::bots
