#include "tests/rules/zombies/outbreak.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace zombies;

TEST_CASE("Z1 there is no robber, and a 7 takes no half hands") {
  Outbreak game;
  game.hand(blue, {.wool = 10}).roll(red, 3, 4);

  CHECK_FALSE(game.state.board.robber);
  CHECK_FALSE(game.view(blue).players[1].discard_limit);
  CHECK(game.hand(blue) == Goods{.wool = 10});
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("Z1 discard_on_seven brings the discard back, before the attack") {
  Outbreak game{{.round = 3, .options = {{discard_on_seven, 1}, {options::discard_limit, 9}}}};
  game.hordes(2, {"0,0"}).settlement(blue, "0,0,N").hand(blue, {.wool = 10});
  game.hand(white, {.ore = 9}).roll(red, 3, 4);

  CHECK(game.waiting() == Seats{blue});
  CHECK(game.seen<ZombiesAttacked>().empty());
  game.play(blue, Discard{{.wool = 5}}).play(blue, PayDamageCard{Good::wool});
  CHECK(game.hand(blue) == Goods{.wool = 4});
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("Z2 in the first two rounds a 7 is rolled again") {
  for (const int round : {1, 2}) {
    Outbreak game{{.round = round, .options = {{discard_on_seven, 1}}}};
    game.hordes(2, {"0,0"}).tile("0,-1", Terrain::hills, 6).settlement(red, "0,0,N");
    game.hand(red, {.wool = 10}).roll(red, 3, 4, {1, 6, 2, 4});

    CHECK(game.seen<EarlySevenIgnored>().size() == 2);
    CHECK(game.hand(red) == Goods{.brick = 1, .wool = 10});
    CHECK(game.horde("0,-1") == 1);
    CHECK(game.offers(red, EndTurn{}));
    CHECK_FALSE(game.outlook().attacks);
  }
}

TEST_CASE("Z3 the roller chooses among the hexes with the number, after production") {
  Outbreak game;
  game.tile("0,0", Terrain::hills, 6).tile("0,2", Terrain::forest, 6).settlement(blue, "0,0,N");
  game.roll(red, 2, 4);

  CHECK(game.hand(blue) == Goods{.brick = 1});
  CHECK(game.listed<AddZombie>(red).size() == 2);
  CHECK(game.refuses(red, AddZombie{game.hex("1,0")}) == "bad_spot");
  CHECK(game.refuses(red, EndTurn{}) == "zombie_first");
  CHECK(game.refuses(blue, AddZombie{game.hex("0,0")}) == "not_your_turn");

  game.play(red, AddZombie{game.hex("0,2")});
  CHECK(game.infested() == game.hexes({"0,2"}));
  CHECK(game.seen<ZombieRose>().at(0).horde == 1);
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("Z3 zombies do not stop production") {
  Outbreak game;
  game.hordes(3, {"0,0"}).tile("0,0", Terrain::hills, 6).city(blue, "0,0,N").roll(red, 2, 4);
  CHECK(game.hand(blue) == Goods{.brick = 2});
}

TEST_CASE("Z3 a roller who resigns instead of choosing adds no zombie") {
  Outbreak game;
  game.roll(red, 6, 6).play(red, Resign{});
  CHECK(game.infested().empty());
  CHECK(game.offers(blue, Roll{}));
}

TEST_CASE("Z4 a third zombie stays, and a fourth infests the neighbours with no chain reaction") {
  Outbreak game;
  game.hordes(2, {"1,0", "0,0"}).hordes(3, {"0,1"}).tile("1,0", Terrain::hills, 6).roll(red, 2, 4);
  CHECK(game.horde("1,0") == 3);
  CHECK(game.infested() == game.hexes({"1,0", "0,0", "0,1"}));

  game.skip_to(blue).roll(blue, 2, 4);
  CHECK(game.seen<ZombiesSpread>().at(0).onto == game.hexes({"0,0", "1,-1", "2,-1", "1,1"}));
  CHECK(game.infested() == game.hexes({"1,0", "0,1", "0,0", "1,-1", "2,-1", "1,1"}));
  CHECK(game.horde("1,0") == 3);
  CHECK(game.horde("0,1") == 3);
  CHECK(game.horde("0,0") == 3);
  CHECK(game.horde("1,1") == 1);
  CHECK(game.horde("2,0") == 0);
}

TEST_CASE("Z5 the roller must pick a hex that brings a new zombie") {
  Outbreak game;
  game.hordes(3, {"0,-2", "1,-2", "0,-1", "-1,-1", "0,2"});
  game.tile("0,-2", Terrain::hills, 6).tile("0,2", Terrain::hills, 6);

  SUBCASE("whether it rises or spreads") {
    game.tile("0,0", Terrain::hills, 6).roll(red, 2, 4);
    CHECK(game.offers(red, AddZombie{game.hex("0,0")}));
    CHECK(game.offers(red, AddZombie{game.hex("0,2")}));
    CHECK_FALSE(game.offers(red, AddZombie{game.hex("0,-2")}));
  }
  SUBCASE("and is not asked when there is one") {
    game.roll(red, 2, 4);
    CHECK(game.seen<ZombiesSpread>().at(0).hex == game.hex("0,2"));
    CHECK(game.offers(red, EndTurn{}));
  }
  SUBCASE("or none") {
    const Hexes before = game.infested();
    game.tile("0,2", Terrain::hills, 12).roll(red, 2, 4);
    CHECK(game.infested() == before);
    CHECK(game.seen<ZombiesSpread>().empty());
    CHECK(game.offers(red, EndTurn{}));
  }
}

TEST_CASE("Z11 a card costs any two different ones of wool, grain and ore") {
  Outbreak game;
  game.hand(red, {.lumber = 1, .wool = 2, .grain = 1, .ore = 1}).roll_nothing(red);

  CHECK(game.listed<BuyCard>(red).size() == 3);
  CHECK(game.offers(red, BuyCard{Goods{.wool = 1, .grain = 1}}));
  CHECK(game.offers(red, BuyCard{Goods{.wool = 1, .ore = 1}}));
  CHECK(game.refuses(red, BuyCard{Goods{.wool = 2}}) == "bad_price");
  CHECK(game.refuses(red, BuyCard{}) == "bad_price");

  game.play(red, BuyCard{Goods{.grain = 1, .ore = 1}}, {Card::knight});
  CHECK(game.hand(red) == Goods{.lumber = 1, .wool = 2});
  CHECK(game.listed<BuyCard>(red).empty());
}

TEST_CASE("Z12 a knight clears one hex, takes no card, and counts for Largest Army") {
  Outbreak game;
  game.hordes(3, {"0,0", "1,0"}).settlement(blue, "0,0,N").hand(blue, {.ore = 1});
  game.knights(red, 2).cards(red, {Card::knight}).play(red, PlayKnight{});

  CHECK(game.listed<KillZombies>(red).size() == 2);
  CHECK(game.refuses(red, Roll{}) == "hunt_first");
  game.play(red, KillZombies{game.hex("0,0")});

  CHECK(game.seen<ZombiesKilled>().at(0).count == 3);
  CHECK(game.infested() == game.hexes({"1,0"}));
  CHECK(game.hand(blue) == Goods{.ore = 1});
  CHECK(game.state.largest_army == red);
  CHECK(game.offers(red, Roll{}));
}

TEST_CASE("Z12 a knight may be played with no zombie to kill") {
  Outbreak game;
  game.cards(red, {Card::knight}).play(red, PlayKnight{});
  CHECK(game[red].knights() == 1);
  CHECK(game.offers(red, Roll{}));
}

TEST_CASE("Z6 everyone sees the hordes, the clear hexes and what a 7 would cost") {
  Outbreak game;
  game.hordes(2, {"0,0"}).hordes(3, {"2,-2", "1,-1"});
  game.settlement(blue, "0,0,N").city(white, "0,0,S");

  const ZombieOutlook seen = game.outlook();
  CHECK(seen.attacks);
  CHECK(seen.clear.size() == 15);
  CHECK(seen.damage == List<Count, max_seats>{0, 2, 0, 0});
  CHECK(seen.threatened == Corners{game.corner("0,0,N")});
  REQUIRE(seen.hordes.size() == 3);
  CHECK(same(seen.hordes[0], Horde{game.hex("2,-2"), 3, {game.hex("1,-2"), game.hex("2,-1")}}));
  CHECK(same(seen.hordes[2], Horde{game.hex("0,0"), 2, {}}));
}

}  // namespace
}  // namespace hexhold::test
