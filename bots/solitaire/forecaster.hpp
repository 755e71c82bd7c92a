#pragma once

#include "bots/network/forecaster.hpp"

namespace hexhold::bots::solitaire_bot {

/// It has the network's features and more, and gives them all to each of two networks.
class SolitaireForecaster final : public Forecaster {
 public:
  explicit SolitaireForecaster(FeatureExtractor features);

  std::vector<std::vector<std::string>> feature_names() const override;
  Parts describe(const State& state) const override;
  double result(const State& end) const override;
  double value(const State& state, const Networks& networks) const override;

 private:
  Evaluator evaluator_;
  FeatureExtractor features_;
};

}  // namespace hexhold::bots::solitaire_bot
