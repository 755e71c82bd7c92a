#include "bots/tuning/trainer.hpp"

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace bots;

TEST_CASE("training finds how often the seat with a trait wins") {
  Lesson::Position position{{{}, {}}, {red, blue}};
  position.portraits[0].add(1);
  position.portraits[1].add(0);
  const Lesson red_wins{{position}, {1, 0}};
  const Lesson blue_wins{{position}, {0, 1}};

  SeededRandom random{1};
  Trainer trainer{random_network(random)};
  for (int step = 0; step < 1000; ++step) {
    for (const Lesson* lesson : {&red_wins, &red_wins, &red_wins, &blue_wins})
      trainer.study(*lesson, 1);
    trainer.step(0.01F);
  }

  const Network& network = trainer.network();
  const Strengths strengths{network.strength(network.hidden(position.portraits[0])),
                            network.strength(network.hidden(position.portraits[1]))};
  const Chances chances = chances_from(strengths, position.playing, false);
  CHECK(chances[0] == doctest::Approx(0.75).epsilon(0.02));
  CHECK(chances[1] == doctest::Approx(0.25).epsilon(0.02));
}

}  // namespace
}  // namespace hexhold::test
