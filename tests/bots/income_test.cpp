// The bots take a game's yields from its rules, and don't restate them.

#include "bots/evaluation/income.hpp"

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

/// The classic game, with another yield for the mountains.
class OtherMountains final : public classic::Classic {
 public:
  OtherMountains(const Goods& settlement, const Goods& city)
      : Classic(classic::game().info()), mountains_{Terrain::mountains, settlement, city} {}

  const Yield& yield(Terrain terrain) const override {
    return terrain == Terrain::mountains ? mountains_ : Classic::yield(terrain);
  }

 private:
  Yield mountains_;
};

TEST_CASE("a bot's income follows the yield of the rules") {
  Scene game{classic::game()};
  game.tile("0,0", Terrain::mountains, 6).city(red, "0,0,N").settlement(red, "0,0,S");
  const auto income = [&](const classic::Classic& rules, Good resource) {
    return bots::YieldTable{rules}.nominal_income(game.state, red)[index(resource)];
  };
  CHECK(income(classic::game(), Good::ore) == 5 * (1 + 2));

  const OtherMountains woolly{{.wool = 2}, {.wool = 5}};
  CHECK(income(woolly, Good::ore) == 0);
  CHECK(income(woolly, Good::wool) == income(classic::game(), Good::wool) + (5 * (2 + 5)));
}

TEST_CASE("a terrain that pays two resources is refused, and not valued as if it paid one") {
  const OtherMountains mixed{{.ore = 1}, {.wool = 1, .ore = 1}};
  CHECK_THROWS_AS(bots::YieldTable{mixed}, std::logic_error);
}

}  // namespace
}  // namespace hexhold::test
