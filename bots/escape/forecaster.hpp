#pragma once

#include "bots/escape/evaluator.hpp"
#include "bots/network/forecaster.hpp"

namespace hexhold::bots::escape_bot {

/// Its parts are the five resources and the seats. A narrow loss counts for something, so that the
/// networks learn from lost games too.
class EscapeForecaster final : public Forecaster {
 public:
  std::vector<std::vector<std::string>> feature_names() const override;
  Parts describe(const State& state) const override;
  double result(const State& end) const override;

 private:
  EscapeEvaluator evaluator_;
};

}  // namespace hexhold::bots::escape_bot
