#include "bots/tuning/trainer.hpp"

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace bots;

TEST_CASE("training finds how often the seat with a feature wins") {
  Episode::Position position{{Features{1}, Features{0}}, {red, blue}};
  const Episode red_wins{{position}, {1, 0}};
  const Episode blue_wins{{position}, {0, 1}};

  SeededRandom random{1};
  Trainer trainer{random_network(1, random)};
  for (int step = 0; step < 1000; ++step) {
    for (const Episode* episode : {&red_wins, &red_wins, &red_wins, &blue_wins})
      trainer.accumulate(*episode, 1);
    trainer.step(0.01F);
  }

  const Network& network = trainer.network();
  const Logits logits{network.logit(network.activations(position.features[0])),
                      network.logit(network.activations(position.features[1]))};
  const Chances chances = chances_from(logits, position.playing, false);
  CHECK(chances[0] == doctest::Approx(0.75).epsilon(0.02));
  CHECK(chances[1] == doctest::Approx(0.25).epsilon(0.02));
}

}  // namespace
}  // namespace hexhold::test
