#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K29 a wall costs two brick, and goes under a city or metropolis that has none") {
  Province game = after_roll();
  game.city(red, a2).metropolis(red, a4, trade).settlement(red, a6).city(blue, b4);
  CHECK_FALSE(game.hand(red, {.brick = 1}).can<BuildWall>(red));
  CHECK(game.hand(red, {.brick = 8}).sites<BuildWall>(red) == game.corners({a2, a4}));
  CHECK(game.play_at<BuildWall>(red, a2).hand(red) == Goods{.brick = 6});
  CHECK(game.sites<BuildWall>(red) == game.corners({a4}));
  CHECK(game.points(red) == 7);

  SUBCASE("there are three") {
    game.city(red, d2).city(red, d4).play_at<BuildWall>(red, a4).play_at<BuildWall>(red, d2);
    CHECK_FALSE(game.can<BuildWall>(red));
  }
  SUBCASE("it keeps out no barbarian") { CHECK(game.skip_to(blue).attack().points(red) == 6); }
}

TEST_CASE("K30 level n costs n of its track's commodity") {
  for (const auto& [track, good] : {std::pair{science, Good::paper}, std::pair{trade, Good::cloth},
                                    std::pair{politics, Good::coin}}) {
    Province game = after_roll();
    game.city(red, a4).city(red, a6);
    for (int level = 1; level <= 5; ++level) {
      CHECK_FALSE(game.hand(red, Goods::of(good, level - 1)).can<Improve>(red));
      const Improve purchase = game.hand(red, Goods::of(good, level)).listed<Improve>(red).at(0);
      CHECK(game.play(red, purchase).hand(red).empty());
      CHECK(game.level(red, track) == level);
    }
    CHECK_FALSE(game.hand(red, Goods::of(good, 6)).can<Improve>(red));
  }
}

TEST_CASE("K31 buying a level needs a city, but keeping one does not") {
  Province game;
  game.city(red, a4).level(red, trade, 3).hand(red, {.paper = 1, .coin = 2}).attack();
  CHECK_FALSE(game.can<Improve>(red));
  CHECK(game.offers(red, TradeBank{{.coin = 2}, {.ore = 1}}));
  game.skip_to(blue).roll(4, 1, EventFace::trade, {Card::merchant});
  CHECK(game[red].cards[Card::merchant] == 1);
}

TEST_CASE("K32 from trade level 3, commodities go to the bank at 2:1") {
  Province game = after_roll();
  game.hand(red, {.ore = 2, .paper = 2, .cloth = 2, .coin = 2});
  CHECK_FALSE(game.level(red, trade, 2).level(red, politics, 3).can<TradeBank>(red));
  CHECK(game.level(red, trade, 3).listed<TradeBank>(red).size() == 3 * 7);
  game.play(red, TradeBank{{.paper = 2}, {.coin = 1}});
  game.play(red, TradeBank{{.cloth = 2}, {.wool = 1}});
  CHECK(game.hand(red) == Goods{.wool = 1, .ore = 2, .coin = 3});
}

TEST_CASE("K33 from politics level 3, a strong knight can become mighty") {
  Province game = after_roll();
  game.guard(red, strong).hand(red, plenty);
  CHECK_FALSE(game.level(red, politics, 2).level(red, trade, 3).can<PromoteKnight>(red));
  game.level(red, politics, 3).play_at<PromoteKnight>(red, n0);
  CHECK(game.knight_on(red, n0) == "3 ready");
}

TEST_CASE("K35 the first at level 4 puts a metropolis on a city that has none") {
  Province game = after_roll();
  game.tile("0,0", Terrain::hills, 5).city(red, a2).city(red, a4).metropolis(red, a6, politics);
  game.level(red, trade, 3).hand(red, {.cloth = 9});
  CHECK(game.sites<Improve>(red) == game.corners({a2, a4}));
  CHECK_FALSE(game.offers(red, Improve{trade}));
  CHECK(game.play(red, Improve{trade, game.corner(a4)}).points(red) == 10);
  CHECK(game.has_metropolis(red, a4, trade));

  SUBCASE("it stays there at level 5") {
    CHECK(game.sites<Improve>(red).empty());
    CHECK(game.play(red, Improve{trade}).has_metropolis(red, a4, trade));
    CHECK(game.points(red) == 10);
  }
  SUBCASE("it produces as a city, and is not pillaged") {
    CHECK(game.skip_to(blue).attack(2, 3).hand(red).brick == 2);
    CHECK(game[red].cities == game.corners({a4, a6}));
  }
  SUBCASE("a player may hold all three") {
    game.level(red, science, 3).hand(red, {.paper = 4});
    CHECK(game.play(red, Improve{science, game.corner(a2)}).points(red) == 12);
  }
}

TEST_CASE("K36 the first at level 5 takes the metropolis for good") {
  Province game = after_roll();
  game.city(red, a2).level(red, trade, 3).hand(red, {.cloth = 9});
  game.metropolis(blue, b4, trade).wall(blue, b4);
  CHECK(game.play(red, Improve{trade}).has_metropolis(blue, b4, trade));

  SUBCASE("from a holder at level 4") {
    CHECK(game.play(red, Improve{trade, game.corner(a2)}).has_metropolis(red, a2, trade));
    CHECK(game.points(blue) == 2);
    CHECK(game.holdings(blue).walls.size() == 1);
    game.skip_to(blue).roll().hand(blue, {.cloth = 5}).play(blue, Improve{trade});
    CHECK(game.has_metropolis(red, a2, trade));
  }
  SUBCASE("not from one at level 5") {
    CHECK(game.level(blue, trade, 5).sites<Improve>(red).empty());
    CHECK(game.play(red, Improve{trade}).has_metropolis(blue, b4, trade));
  }
  SUBCASE("for the win") {
    game.defender_points(red, 9).play(red, Improve{trade, game.corner(a2)});
    CHECK(game.winners() == Seats{red});
  }
}

TEST_CASE("K37 levels 4 and 5 need a city with no metropolis, but for that track's holder") {
  Province game = after_roll();
  game.metropolis(red, a2, politics).metropolis(blue, b4, trade, 5);
  game.hand(red, {.cloth = 5, .coin = 5});
  CHECK(game.level(red, trade, 2).offers(red, Improve{trade}));
  CHECK_FALSE(game.level(red, trade, 3).offers(red, Improve{trade}));
  CHECK_FALSE(game.level(red, trade, 4).offers(red, Improve{trade}));
  CHECK(game.offers(red, Improve{politics}));
  CHECK(game.city(red, a4).offers(red, Improve{trade}));
}

}  // namespace
}  // namespace hexhold::test::province
