#include "tests/rules/zombies/outbreak.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace zombies;

constexpr Name shore = "0,2,S";
constexpr PayDamageCard wool{Good::wool};

TEST_CASE("Z6 each hex with two zombies hurts a settlement, and each with three a city") {
  Outbreak game;
  game.hordes(1, {"0,0"}).hordes(2, {"0,-1"}).hordes(3, {"1,-1"});

  SUBCASE("a settlement") {
    game.settlement(red, inland).roll(red, 3, 4);
    CHECK(game.owed() == 2);
  }
  SUBCASE("a city") {
    game.city(red, inland).roll(red, 3, 4);
    CHECK(game.owed() == 1);
  }
  SUBCASE("one hex hurts each building round it") {
    game.settlement(red, "1,-1,N").city(red, "1,-1,S").settlement(blue, "0,-1,N").roll(red, 3, 4);
    CHECK(game.seen<ZombiesAttacked>().at(0).damage == List<Count, max_seats>{2, 1, 0, 0});
    CHECK(game.horde("1,-1") == 3);
  }
  SUBCASE("but not one who has resigned") {
    game.settlement(blue, inland).play(blue, Resign{}).roll(red, 3, 4);
    CHECK(game.seen<ZombiesAttacked>().at(0).damage == List<Count, max_seats>{0, 0, 0, 0});
    CHECK(game.offers(red, EndTurn{}));
  }
}

TEST_CASE("Z6 damage is counted once, before anyone pays") {
  Outbreak game;
  game.hordes_round(2, inland).hordes(3, {"0,0"}).city(red, inland).roll(red, 3, 4);
  game.play(red, game.building(inland));

  CHECK(game.outlook().damage[0] == 3);
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("Z7 players pay in turn order, the roller first") {
  Outbreak game;
  game.skip_to(orange);
  game.hordes(2, {"0,0"}).settlement(red, inland).settlement(orange, "0,1,N");
  game.settlement(white, "-1,1,N");
  for (const Seat seat : {red, orange, white}) game.hand(seat, {.wool = 2});
  game.roll(orange, 3, 4);

  for (const Seat seat : {orange, white, red}) {
    CHECK(game.waiting() == Seats{seat});
    CHECK(game.refuses(seat, EndTurn{}) == "damage_first");
    game.play(seat, wool);
    CHECK(game.seen<DamageCardPaid>().at(0).seat == seat);
    CHECK(game.hand(seat) == Goods{.wool = 1});
  }
  CHECK(game.refuses(orange, wool) == "nothing_owed");
  CHECK(game.offers(orange, EndTurn{}));
}

TEST_CASE("Z7 four damage with three cards in hand") {
  Outbreak game;
  game.hordes_round(3, inland).hordes(2, {"0,2"}).city(red, inland).settlement(red, shore);
  game.roads(red, {inland, "1,-1,S"}).hand(red, {.wool = 3}).roll(red, 3, 4);
  REQUIRE(game.owed() == 4);
  CHECK(game.refuses(red, PayDamageCard{Good::ore}) == "no_card");

  SUBCASE("a city will do, and gives no change") {
    game.play(red, game.building(inland));
    CHECK(game.hand(red) == Goods{.wool = 3});
  }
  SUBCASE("so will a settlement") {
    game.play(red, game.building(shore));
    CHECK(game[red].settlements.empty());
  }
  SUBCASE("so will two cards and a road") {
    game.play(red, game.road(inland, "1,-1,S"));
    CHECK(game.owed() == 2);
    game.play(red, wool).play(red, wool);
    CHECK(game.hand(red) == Goods{.wool = 1});
    CHECK(game[red].roads.empty());
  }
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("Z7 a settlement pays four, and a city five") {
  Outbreak game;
  game.hordes_round(3, inland).hordes_round(3, "0,0,S").city(red, inland).settlement(red, "0,0,S");
  game.roll(red, 3, 4);
  REQUIRE(game.owed() == 6);

  SUBCASE("a settlement") {
    game.play(red, game.building("0,0,S"));
    CHECK(game.owed() == 2);
  }
  SUBCASE("a city") {
    game.play(red, game.building(inland));
    CHECK(game.owed() == 1);
  }
}

TEST_CASE("Z7 a timer gives up cards, then roads, then buildings") {
  Outbreak game;
  game.hordes_round(3, inland).hordes(2, {"0,2"}).city(red, inland).settlement(red, shore);
  game.roads(red, {inland, "1,-1,S"}).hand(red, {.wool = 1}).roll(red, 3, 4);

  for (const Move& move : Moves{wool, game.road(inland, "1,-1,S"), game.building(inland)}) {
    CHECK(default_move(game.state, red) == move);
    game.play(red, move);
  }
}

TEST_CASE("Z7 the attack goes on when a player resigns instead of paying") {
  Outbreak game;
  game.hordes(2, {"0,0"}).settlement(red, inland).settlement(white, "0,0,S");
  game.hand(white, {.wool = 1}).roll(red, 3, 4).play(red, Resign{}).play(white, wool);
  CHECK(game[red].settlements.size() == 1);
  CHECK(game.offers(blue, Roll{}));
}

TEST_CASE("Z8 a city becomes a settlement, which may be given up too") {
  Outbreak game;
  game.hordes_round(3, inland).hordes_round(3, "0,0,S").city(red, inland).city(red, "0,0,S");
  game.roll(red, 3, 4).play(red, game.building(inland));
  CHECK(game[red].settlements == Corners{game.corner(inland)});

  game.play(red, game.building(inland));
  CHECK(game[red].buildings() == Corners{game.corner("0,0,S")});
}

TEST_CASE("Z8 with no settlement piece a city is removed, if its roads allow") {
  Outbreak game;
  game.hordes(3, {"0,0"}).city(red, inland);
  for (const Name at : {"0,-2,N", "1,-2,N", "2,-2,N", "-2,2,S", "0,2,S"}) game.settlement(red, at);

  SUBCASE("with no road") {
    game.roll(red, 3, 4).play(red, game.building(inland));
    CHECK_FALSE(game[red].buildings().has(game.corner(inland)));
  }
  SUBCASE("with a road that needs it") {
    game.roads(red, {inland, "1,-1,S"}).roll(red, 3, 4);
    CHECK(game.refuses(red, game.building(inland)) == "bad_spot");
  }
}

TEST_CASE("Z9 only the far end of a chain of roads can be given up") {
  Outbreak game;
  game.hordes_round(2, inland).settlement(red, inland).settlement(blue, shore);
  game.roads(blue, {shore, "0,3,N"}).roads(red, {inland, "1,-1,S", "1,0,N", "2,-1,S"});
  game.roll(red, 3, 4);

  CHECK(game.refuses(red, game.road(inland, "1,-1,S")) == "bad_spot");
  CHECK(game.refuses(red, game.road("1,-1,S", "1,0,N")) == "bad_spot");
  CHECK(game.refuses(red, game.road(shore, "0,3,N")) == "bad_spot");
  CHECK(game.refuses(red, game.building(inland)) == "roads_first");

  game.play(red, game.road("1,0,N", "2,-1,S"));
  CHECK(game.offers(red, game.road("1,-1,S", "1,0,N")));
}

TEST_CASE("Z9 between two own buildings any road can go, and either building") {
  Outbreak game;
  game.hordes_round(2, inland).settlement(red, inland).settlement(red, "2,-1,S");
  game.roads(red, {inland, "1,-1,S", "1,0,N", "2,-1,S"}).roll(red, 3, 4);
  CHECK(game.listed<DemolishRoad>(red).size() == 3);
  CHECK(game.listed<DemolishBuilding>(red).size() == 2);

  game.play(red, game.road(inland, "1,-1,S"));
  CHECK(game.offers(red, game.building(inland)));
  CHECK_FALSE(game.offers(red, game.building("2,-1,S")));
}

TEST_CASE("Z9 a ring can be opened anywhere, and then has two ends") {
  Outbreak game;
  game.hordes_round(2, inland).settlement(red, inland);
  game.roads(red, {inland, "1,-1,S", "0,1,N", "0,0,S", "-1,1,N", "0,-1,S", inland}).roll(red, 3, 4);
  CHECK(game.listed<DemolishRoad>(red).size() == 6);

  game.play(red, game.road("0,1,N", "0,0,S"));
  CHECK(game.listed<DemolishRoad>(red).size() == 2);
  CHECK(game.offers(red, game.road("1,-1,S", "0,1,N")));
  CHECK(game.offers(red, game.road("0,0,S", "-1,1,N")));
  CHECK(game.state.longest_road == red);
}

TEST_CASE("Z9 an opponent's building does not cut the way home") {
  Outbreak game;
  game.hordes(2, {"0,-1"}).settlement(red, inland).settlement(red, shore);
  game.roads(red, {inland, "1,-1,S", "1,0,N", "2,-1,S"}).settlement(blue, "1,0,N").roll(red, 3, 4);

  CHECK(game.offers(red, game.building(shore)));
  CHECK_FALSE(game.offers(red, game.road("1,-1,S", "1,0,N")));
}

TEST_CASE("Z9 a city that becomes a settlement keeps its roads") {
  Outbreak game;
  game.hordes(3, {"0,0"}).city(red, inland).roads(red, {inland, "1,-1,S"}).roll(red, 3, 4);
  CHECK(game.offers(red, game.building(inland)));
}

}  // namespace
}  // namespace hexhold::test
