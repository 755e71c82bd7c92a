#pragma once

#include <string>
#include <vector>

#include "bots/network/network.hpp"

namespace hexhold::bots {

/// Forecasts the result of a game that has no rivals, as the expert would play it. It describes a
/// position in parts, such as each seat and each resource. Every kind of part has a network, and
/// the forecast is the logistic function of the sum of their outputs.
class Forecaster {
 public:
  struct Part {
    std::size_t kind = 0;
    Features features;
  };
  using Parts = List<Part, 9>;
  using Networks = std::vector<Network>;  ///< by kind of part

  /// The search's value of a sure win. That of a sure loss is 0.
  static constexpr double full_value = 100;

  virtual ~Forecaster() = default;

  /// The names of the features of each kind of part.
  virtual std::vector<std::vector<std::string>> feature_names() const = 0;
  /// Describes the position as it would be if the turn ended now.
  virtual Parts describe(const State& state) const = 0;
  /// How well a finished game went, from 0 to 1.
  virtual double result(const State& end) const = 0;
  /// The expected result, as a share of `full_value`.
  virtual double value(const State& state, const Networks& networks) const;

  /// The text is a weights file for each kind of part, with empty lines between. Throws
  /// std::runtime_error if it is faulty.
  Networks parse(std::string_view text) const;
  std::string format(const Networks& networks) const;
};

}  // namespace hexhold::bots
