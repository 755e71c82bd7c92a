// The coach's reasons that only one game has.

#include "bots/coach/coach.hpp"
#include "rules/cities_knights/actions.hpp"
#include "rules/cities_knights/cities_knights.hpp"
#include "rules/cities_knights/phrases.hpp"
#include "tests/bots/choice.hpp"
#include "tests/rules/zombies/outbreak.hpp"

namespace hexhold::test {
namespace {

std::string_view advantage_in(const std::optional<bots::Reason>& reason) {
  return reason && reason->advantage != nullptr ? reason->advantage->sentence.key : "none";
}

/// What the coach says that red has in the first end of its turn and lacks in the second.
std::string_view advantage_of(const Scene& first, const Scene& second) {
  return advantage_in(bots::reason_for({.seat = red,
                                        .start = second.state,
                                        .better_move = classic::EndTurn{},
                                        .worse_move = classic::EndTurn{},
                                        .better = {{first.state, 1}},
                                        .worse = {{second.state, 1}}}));
}

TEST_CASE("the coach names the damage of an attack, then the zombies near the seat or its rivals") {
  const auto& says = zombies::phrases;
  const auto with_hordes = [](int beside_red, int beside_blue) {
    Outbreak game;
    game.hordes(beside_red, {"0,-2"}).hordes(beside_blue, {"0,2"});
    game.settlement(red, "0,-2,N").settlement(blue, "0,2,S");
    return game;
  };
  CHECK(advantage_of(with_hordes(1, 0), with_hordes(2, 0)) == says.less_damage.key);
  CHECK(advantage_of(with_hordes(0, 1), with_hordes(1, 0)) == says.fewer_zombies.key);
  CHECK(advantage_of(with_hordes(0, 1), with_hordes(0, 0)) == says.zombies_at_rivals.key);
  CHECK(advantage_of(with_hordes(2, 0), with_hordes(1, 1)) == "none");
}

TEST_CASE("a zombie raised beside a seat's own settlement is blamed for the damage") {
  Outbreak game;
  game.tile("0,-2", Terrain::hills, 6).tile("0,2", Terrain::hills, 6);
  game.hordes(1, {"0,-2", "0,2"}).settlement(red, "0,-2,N").settlement(blue, "0,2,S");
  game.roll(red, 2, 4);
  const Move at_home = zombies::AddZombie{game.hex("0,-2")};
  const bots::Verdict verdict = bots::Coach{game.state, red, {}, at_home}.judge(at_home);
  CHECK(advantage_in(verdict.reason) == zombies::phrases.less_damage.key);
}

TEST_CASE("the coach names improvements, the defence, knights, walls and commodities") {
  using namespace cities_knights;
  const auto& says = cities_knights::phrases;
  Scene worse{cities_knights::game(), {.round = 5}};
  worse.city(red, "0,0,N").roads(red, {"0,0,N", "1,-1,S"});
  Scene better = worse;
  Holdings& holdings = part_of<ExpansionState>(better.state.parts)[red];

  // Each is weightier than those before it, which stay in place.
  better.hand(red, Goods::of(commodities.front()));
  CHECK(advantage_of(better, worse) == says.more_commodities.key);
  better.cards(red, {Card::inventor});
  CHECK_MESSAGE(advantage_of(better, worse) == "none", "a card outweighs a minor advantage");
  holdings.walls.push_back(better.corner("0,0,N"));
  CHECK(advantage_of(better, worse) == says.more_walls.key);
  holdings.knights.push_back({better.corner("1,-1,S")});
  CHECK(advantage_of(better, worse) == says.stronger_knights.key);
  holdings.knights[0].active = true;
  CHECK(advantage_of(better, worse) == says.stronger_defence.key);
  holdings.levels[0] = 1;
  CHECK(advantage_of(better, worse) == says.more_improvements.key);
  CHECK(advantage_of(worse, better) == "none");
}

}  // namespace
}  // namespace hexhold::test
