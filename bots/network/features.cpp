#include "bots/network/features.hpp"

#include <stdexcept>

namespace hexhold::bots {

void FeatureExtractor::add(const FeatureBlock& block) {
  if (names_.size() + block.feature_names.size() > max_features)
    throw std::logic_error("there are more features than max_features allows");

  for (const std::string_view feature : block.feature_names) {
    const std::string name = std::string{block.name}.append(".").append(feature);
    if (std::ranges::count(names_, name) > 0)
      throw std::logic_error("two features are called " + name);
    names_.push_back(name);
  }
  blocks_.push_back(block);
}

FeaturesBySeat FeatureExtractor::extract(const State& state, const Evaluator& evaluator,
                                         Seats seats) const {
  FeaturesBySeat features{};
  std::size_t offset = 0;
  for (const FeatureBlock& block : blocks_) {
    block.extract(state, evaluator, {features, offset, seats});
    offset += block.feature_names.size();
  }
  return features;
}

}  // namespace hexhold::bots
