#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bots/evaluation/evaluator.hpp"

namespace hexhold::bots {

/// It only sizes the arrays. Raising it changes no weights and no play.
inline constexpr std::size_t max_features = 104;

/// The network's input: one seat's side of a position, as numbers of about 0 to 1.
using Features = std::array<float, max_features>;
using FeaturesBySeat = std::array<Features, max_seats>;

/// One row of a game's table of features. `Facts` is whatever the table's formulas read about one
/// seat. Weights are stored by name, so a changed formula needs a new name or new training.
template <class Facts>
struct Feature {
  std::string_view name;
  double (*formula)(const Facts&);
};

/// The value of a feature that is either true or false.
constexpr double flag(bool is_true) { return is_true ? 1 : 0; }

/// Computes every feature of `table`. It is unrolled so that the formulas can be inlined.
template <const auto& table, class Facts>
void compute(const Facts& facts, std::span<float> out) {
  [&]<std::size_t... Row>(std::index_sequence<Row...>) {
    ((out[Row] = static_cast<float>(table[Row].formula(facts))), ...);
  }(std::make_index_sequence<table.size()>{});
}

/// Writes one block's part of each seat's features.
class FeatureWriter {
 public:
  FeatureWriter(FeaturesBySeat& features, std::size_t offset, Seats seats)
      : features_(&features), offset_(offset), seats_(seats) {}

  /// Those whose features are wanted.
  Seats seats() const { return seats_; }

  template <const auto& table, class Facts>
  void write(Seat seat, const Facts& facts) const {
    compute<table>(facts, std::span{(*features_)[index(seat)]}.subspan(offset_, table.size()));
  }

 private:
  FeaturesBySeat* features_;
  std::size_t offset_;
  Seats seats_;
};

/// The features that one layer of rules contributes: the classic game, or a variant.
struct FeatureBlock {
  std::string_view name;
  std::vector<std::string_view> feature_names;
  /// Writes the features of the seats that the writer names.
  void (*extract)(const State&, const Evaluator&, FeatureWriter);
};

template <class Facts, std::size_t Size>
std::vector<std::string_view> names_in(const std::array<Feature<Facts>, Size>& table) {
  std::vector<std::string_view> names(Size);
  std::ranges::transform(table, names.begin(), &Feature<Facts>::name);
  return names;
}

/// Turns a position into the network's input, one block after another.
class FeatureExtractor {
 public:
  /// Throws std::logic_error if a name is taken, or if there would be more than `max_features`.
  void add(const FeatureBlock& block);

  /// Each is "<block>.<feature>", and they are in the order of `Features`.
  const std::vector<std::string>& names() const { return names_; }
  /// Describes the position as it would be if the turn ended now.
  FeaturesBySeat extract(const State& state, const Evaluator& evaluator) const {
    return extract(state, evaluator, state.playing);
  }
  /// The same for only some of the seats that are playing.
  FeaturesBySeat extract(const State& state, const Evaluator& evaluator, Seats seats) const;

 private:
  std::vector<FeatureBlock> blocks_;
  std::vector<std::string> names_;
};

}  // namespace hexhold::bots
