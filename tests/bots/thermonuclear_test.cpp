#include "tests/bots/choice.hpp"
#include "tests/rules/thermonuclear/front.hpp"

namespace hexhold::test {
namespace {

using namespace thermonuclear;

TEST_CASE("a thermonuclear bot declares victory as soon as it can") {
  Front game;
  game.homes().city(red, "0,0,N").city(red, "0,1,N");
  CHECK(choice(game, red).is<DeclareVictory>());
}

TEST_CASE("a thermonuclear bot buys a missile with spare uranium") {
  Front game;
  game.homes().hand(red, {.ore = 4}).roll_nothing(red);
  CHECK(choice(game, red).is<BuyMissile>());
}

TEST_CASE("a thermonuclear bot strikes a declared leader, away from its own buildings") {
  Front game;
  game.homes().city(blue, "0,0,N").city(blue, "2,-1,S").settlement(red, "-1,1,N");
  game.war().declared.add(blue);
  game.hand(red, {.missile = 1}).roll_nothing(red);

  const Corners round = (*game.state.island)[choice(game, red).as<LaunchMissile>().hex].corners;
  CHECK(round.meets(game[blue].cities));
  CHECK_FALSE(round.meets(game[red].buildings()));
}

TEST_CASE("a thermonuclear bot answers a strike") {
  Front game;
  game.homes().city(red, "0,0,N").tile("0,0", Terrain::fields, 6);
  game.hand(red, {.missile = 1}).hand(blue, {.missile = 1});
  CHECK(choice(game.salvo(red, {"0,2"}), blue).is<LaunchMissile>());
}

TEST_CASE("a thermonuclear bot spends a knight to save a building") {
  Front game;
  game.homes().cards(blue, {Card::knight});
  game.terrorise("0,2").play(red, SabotageBuilding{game.corner("0,2,S")}, {1});
  CHECK(choice(game, blue).is<ForceReroll>());
}

TEST_CASE("a thermonuclear bot cleans up its best hex") {
  Front game;
  game.homes().tile("0,-2", Terrain::fields, 6);
  game.fallout(2).cards(red, {Card::knight}).hand(red, {.wool = 1, .grain = 1}).roll_nothing(red);
  CHECK(choice(game, red) == Move{CleanUpHex{game.hex("0,-2")}});
}

/// What red, who has no building, does with the terrorist beside the island's last settlement.
Move attack_of_ruined_red(Front game) {
  game.settlement(blue, "0,0,N");
  return choice(game.terrorise("0,0"), red);
}

TEST_CASE("a thermonuclear bot with no building spares a seat that can still win, however late") {
  CHECK(attack_of_ruined_red(Front{{.round = 200}}).is<ForgoSabotage>());
}

TEST_CASE("a thermonuclear bot with no building ends a war that nobody can win, however early") {
  CHECK(attack_of_ruined_red(Front{}.only({"0,0"})).is<SabotageBuilding>());
}

TEST_CASE("a thermonuclear bot with no building leaves the ending to the round limit") {
  Front game{{.options = {{round_limit, 30}}}};
  CHECK(attack_of_ruined_red(game.only({"0,0"})).is<ForgoSabotage>());
}

TEST_CASE("a thermonuclear bot with no building hands back uranium that the bank lacks") {
  Front game;
  game.settlement(blue, "0,0,N").roll_nothing(red);
  game.hand(red, {.ore = 6}).hand(orange, {.ore = 6}).hand(white, {.ore = 6});
  CHECK(choice(game, red).as<classic::TradeBank>().give == Goods{.ore = 4});
}

TEST_CASE("the last thermonuclear bot with a building trades its one resource towards a city") {
  Front game;
  game.settlement(red, "0,0,N").hand(red, {.wool = 4}).roll_nothing(red);
  const Move trade = choice(game, red);
  CHECK(trade == classic::TradeBank{{.wool = 4}, {.grain = 1}});
  CHECK(choice(game.hand(red, {.grain = 3, .ore = 1}), red).is<classic::BuildCity>());
}

}  // namespace
}  // namespace hexhold::test
