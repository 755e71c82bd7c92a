#pragma once

#include <array>
#include <cstdint>

#include "rules/core/ids.hpp"
#include "rules/core/list.hpp"

namespace hexhold::bots {

inline constexpr std::size_t max_traits = 88;

/// One seat's side of a position, as numbers of about 0 to 1.
class Portrait {
 public:
  void add(double trait) { traits_.push_back(static_cast<float>(trait)); }
  void add_flag(bool flag) { add(flag ? 1 : 0); }
  const List<float, max_traits>& traits() const { return traits_; }

 private:
  List<float, max_traits> traits_;
};
using Portraits = List<Portrait, max_seats>;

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
