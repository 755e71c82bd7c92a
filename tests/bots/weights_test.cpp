#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "bots/catalog.hpp"
#include "bots/classic/features.hpp"
#include "bots/network/prediction.hpp"
#include "bots/network/weights_file.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

/// A line of a weights file, with the same word for every hidden unit.
std::string weights_line(std::string name, const std::string& weight,
                         std::size_t count = bots::Network::hidden_units) {
  for (std::size_t i = 0; i < count; ++i) name += " " + weight;
  return name + "\n";
}

std::string biases_and_output() {
  return weights_line("biases", "0") + weights_line("output", "5");
}

std::string classic_weights() {
  const bots::Strategy& strategy = bots::strategy_of(classic::game());
  return bots::format_weights(strategy.network, strategy.features.names());
}

State position_in_mid_game() {
  Scene game{classic::game(), {.round = 8, .dealt = true}};
  game.city(red, "0,-2,N").settlement(red, "2,0,S").hand(red, {.wool = 3, .ore = 2});
  game.settlement(blue, "0,0,S").settlement(orange, "2,-2,N").settlement(white, "-2,2,S");
  return game.state;
}

TEST_CASE("a feature keeps its weights, and the result its last bit, when features are reordered") {
  const bots::Strategy& strategy = bots::strategy_of(classic::game());
  std::vector<std::string> names = strategy.features.names();
  const bots::Features features =
      strategy.features.extract(position_in_mid_game(), *strategy.evaluator)[index(red)];

  bots::Features reversed = features;
  std::ranges::reverse(std::span{reversed}.first(names.size()));
  std::ranges::reverse(names);
  const bots::Network network = bots::parse_weights(classic_weights(), names);

  CHECK(network.activations(reversed) == strategy.network.activations(features));
  CHECK(network.activations(features) != strategy.network.activations(features));
}

TEST_CASE("a new feature starts at zero, so it changes no prediction until it is trained") {
  static constexpr auto table = std::to_array<bots::Feature<Player>>({
      {"cards", [](const Player& player) { return player.hand.cards() / 4.0; }},
  });
  const auto extract = [](const State& state, const bots::Evaluator&, bots::FeatureWriter out) {
    for (const Seat seat : state.playing) out.write<table>(seat, state[seat]);
  };
  const bots::Strategy& released = bots::strategy_of(classic::game());
  bots::Strategy extended = released;
  extended.features = {};
  extended.features.add({"new", bots::names_in(table), extract});
  extended.features.add(bots::classic_bot::feature_block());
  const std::vector<std::string>& names = extended.features.names();
  const State state = position_in_mid_game();

  extended.network = bots::parse_weights(classic_weights(), names);
  CHECK(bots::predict_chances(extended, state) == bots::predict_chances(released, state));
  CHECK(bots::format_weights(extended.network, names).find(weights_line("new.cards", "0")) !=
        std::string::npos);

  extended.network =
      bots::parse_weights(classic_weights() + weights_line("new.cards", "500"), names);
  CHECK(bots::predict_chances(extended, state) != bots::predict_chances(released, state));
}

TEST_CASE("weights are written as they were read, with a name on each line") {
  const std::vector<std::string> names{"game.first", "game.second"};
  const std::string text =
      weights_line("game.second", "-1234") + weights_line("game.first", "7") + biases_and_output();
  const bots::Network network = bots::parse_weights(text, names);
  CHECK(network.activations({1, 0}).front() == doctest::Approx(0.007));
  CHECK(bots::format_weights(network, names) == text);
}

TEST_CASE("a faulty weights file is refused, with the name of the faulty line") {
  const std::vector<std::string> names{"game.known"};
  const auto parse = [&](const std::string& text) { return bots::parse_weights(text, names); };
  const std::string known = weights_line("game.known", "1");
  const char* const malformed = "the weights of game.known must be 32 whole numbers";

  CHECK_THROWS_WITH(parse(weights_line("game.renamed", "1") + biases_and_output()),
                    "the weights name an unknown feature, game.renamed");
  CHECK_THROWS_WITH(parse(known + known + biases_and_output()),
                    "the weights list game.known twice");
  CHECK_THROWS_WITH(parse(known + weights_line("biases", "0")),
                    "the weights have no line for output");
  CHECK_THROWS_WITH(parse(weights_line("game.known", "1", 31) + biases_and_output()), malformed);
  CHECK_THROWS_WITH(parse(weights_line("game.known", "1", 33) + biases_and_output()), malformed);
  CHECK_THROWS_WITH(parse(weights_line("game.known", "0.5") + biases_and_output()), malformed);
}

TEST_CASE("features must have different names, and fit the network's input") {
  bots::FeatureExtractor features;
  features.add({"first", {"lead"}});
  features.add({"second", {"lead"}});
  CHECK(features.names() == std::vector<std::string>{"first.lead", "second.lead"});
  CHECK_THROWS_WITH(features.add({"first", {"lead"}}), "two features are called first.lead");
  CHECK_THROWS_WITH(features.add({"third", std::vector<std::string_view>(bots::max_features - 1)}),
                    "there are more features than max_features allows");
}

}  // namespace
}  // namespace hexhold::test
