// Salvos, answers, strikes and the climate.

#include "tests/rules/thermonuclear/front.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace thermonuclear;

std::vector<Hex> struck(const Scene& game) {
  std::vector<Hex> hexes;
  for (const MissileStruck& strike : game.seen<MissileStruck>()) hexes.push_back(strike.hex);
  return hexes;
}

std::vector<Hex> named(const Scene& game, Names names) {
  std::vector<Hex> hexes;
  for (const Name name : names) hexes.push_back(game.hex(name));
  return hexes;
}

TEST_CASE("T14 salvos fly before and after the roll, whether or not a card was played") {
  Front game;
  game.homes().city(red, "0,0,N").hand(red, {.missile = 3}).cards(red, {Card::monopoly});
  CHECK(game.listed<LaunchMissile>(red).size() == 19);
  CHECK(game.refuses(blue, game.missile_at("0,0")) == "not_your_turn");

  game.salvo(red, {"2,0", "1,1"}).play(red, PlayMonopoly{Good::wool}).roll_nothing(red);
  CHECK(struck(game.salvo(red, {"1,1"})) == named(game, {"1,1"}));
  CHECK(game.refuses(red, game.missile_at("0,0")) == "no_missile");
}

TEST_CASE("T14 between turns a missile can be bought but not launched") {
  Front game{{.seats = 5}};
  game.city(blue, "0,0,N")
      .hand(blue, {.ore = 3, .missile = 1})
      .roll_nothing(red)
      .play(red, EndTurn{});
  CHECK(game.refuses(blue, game.missile_at("0,0")) == "build_only");
  CHECK(game.play(blue, BuyMissile{}).hand(blue) == Goods{.missile = 2});
}

TEST_CASE("T15 everyone hears of a launch, and whom it answers") {
  Front game;
  game.homes()
      .hand(red, {.missile = 1})
      .hand(blue, {.missile = 1})
      .play(red, game.missile_at("0,2"));
  CHECK_FALSE(game.seen<MissileLaunched>().at(0).against);

  game.play(red, EndSalvo{}).play(blue, game.missile_at("0,-2"));
  CHECK(game.seen<MissileLaunched>().at(0).hex == game.hex("0,-2"));
  CHECK(game.seen<MissileLaunched>().at(0).against == red);
}

TEST_CASE("T15 a three-way chain of answers") {
  Front game;
  game.homes().settlement(red, "0,0,N").settlement(orange, "0,0,S").settlement(white, "3,-1,S");
  game.hand(red, {.missile = 2}).hand(blue, {.missile = 1}).hand(orange, {.missile = 1});
  game.hand(white, {.missile = 1});

  CHECK(game.salvo(red, {"0,2"}).waiting() == Seats{blue});
  CHECK(game.refuses(blue, game.missile_at("-2,0")) == "bad_target");
  CHECK(game.refuses(blue, Roll{}) == "answer_first");
  game.play(blue, game.missile_at("0,0")).play(blue, EndSalvo{});

  // In turn order from blue: the bystander first, and then the first launcher.
  CHECK(game.waiting() == Seats{orange});
  CHECK(game.listed<LaunchMissile>(orange).size() == 1);
  CHECK(game.salvo(orange, {"0,2"}).waiting() == Seats{red});
  CHECK(game.report().in_air.size() == 3);
  game.salvo(red, {"0,2"}, {6, 6, 6, 6, 6});

  CHECK(struck(game) == named(game, {"0,2", "0,0", "0,2", "0,2"}));
  CHECK(game.offers(red, Roll{}));
}

TEST_CASE("T15 all answer one salvo before anyone answers the next") {
  Front game;
  game.homes().city(red, "2,-2,N").hand(red, {.missile = 3});
  game.hand(blue, {.missile = 1}).hand(orange, {.missile = 1});
  game.salvo(red, {"-2,0", "0,2"}).salvo(blue, {"0,-2"});

  CHECK(game.waiting() == Seats{orange});
  CHECK(game.play(orange, HoldFire{}).seen<FireHeld>().size() == 1);
  CHECK(game.waiting() == Seats{red});
}

TEST_CASE("T15 G1 whoever might hold the Thermonuclear Missile is asked") {
  Front game;
  game.homes().hand(red, {.missile = 1}).cards(blue, {Card::monopoly});

  SUBCASE("while it is unplayed") {
    CHECK(legal_moves(game.salvo(red, {"0,2"}).state, blue) == Moves{HoldFire{}});
  }
  SUBCASE("but not once it is gone") {
    game.cards(orange, {thermonuclear_card});
    game.set([](Play& play) { reveal_card(play, orange, thermonuclear_card); });
    CHECK(game.salvo(red, {"0,2"}, {6}).waiting() == Seats{red});
  }
}

TEST_CASE("T16 nothing explodes until the last answer, so the doomed can still launch") {
  Front game;
  game.homes().hand(red, {.missile = 1}).hand(blue, {.missile = 1});
  CHECK_FALSE(game.salvo(red, {"0,2"}).irradiated("0,2"));

  game.salvo(blue, {"0,-2"}, {1, 6});
  CHECK(game[blue].settlements.empty());
  CHECK(game[red].settlements.size() == 1);
  CHECK(game.irradiated("0,-2"));
}

TEST_CASE("T16 a flood with missiles still in the air") {
  Front game;
  game.fallout(9).city(red, "0,0,N").settlement(red, "0,-1,N").hand(red, {.missile = 3});
  game.salvo(red, {"0,2", "2,0", "0,1"});

  CHECK(struck(game) == named(game, {"0,2", "0,1"}));
  CHECK(game.seen<MissileFellInSea>().size() == 1);
  CHECK(game.war().irradiated == Hexes{game.hex("0,1")});
}

TEST_CASE("T16 C19 missiles land though their launcher resigns, and can't be answered") {
  Front game;
  game.homes()
      .hand(red, {.missile = 1})
      .hand(blue, {.missile = 1})
      .play(red, game.missile_at("0,2"));
  game.play(red, Resign{}, {1});

  CHECK(game[blue].settlements.empty());
  CHECK(game.offers(blue, Roll{}));
}

TEST_CASE("T17 a strike irradiates, and rolls for settlements and then for cities") {
  Front game;
  game.homes().tile("0,0", Terrain::forest, 5).hand(red, {.missile = 1});
  game.city(blue, "-1,1,N").settlement(orange, "0,0,N").settlement(white, "0,1,N");
  game.salvo(red, {"0,0"}, {3, 4, 3});

  CHECK_FALSE(game.state.owner(game.corner("0,0,N")));
  CHECK(game[white].settlements.size() == 1);
  CHECK(game[blue].settlements.has(game.corner("-1,1,N")));
  CHECK(game.seen<BlastRolled>().size() == 3);
  CHECK(game.roll(red, 2, 3).hand(white) == Goods{});
}

TEST_CASE("T17 a city hit with no settlement piece left is removed") {
  Front game;
  game.homes().city(blue, "0,0,N").hand(red, {.missile = 1});
  for (const Name at : {"-1,2,S", "-2,2,S", "2,-2,N", "1,-2,N"}) game.settlement(blue, at);

  CHECK_FALSE(game.salvo(red, {"0,0"}, {1}).state.owner(game.corner("0,0,N")));
}

TEST_CASE("T17 the desert is not irradiated, but what stands beside it is hit") {
  Front game;
  game.homes().settlement(white, "3,-1,S").hand(red, {.missile = 1});
  CHECK_FALSE(game.salvo(red, {"2,0"}, {2}).irradiated("2,0"));
  CHECK(game[white].settlements.empty());
}

TEST_CASE("T18 a strike takes the terrorist off the board until it is next moved") {
  Front game;
  game.homes().city(red, "2,-2,N").robber("0,0").hand(red, {.missile = 2});
  CHECK(game.salvo(red, {"1,0"}).state.board.robber);
  CHECK_FALSE(game.salvo(red, {"0,0"}).state.board.robber);
  CHECK(game.seen<TerroristRemoved>().size() == 1);
  CHECK(game.terrorise("0,0").state.board.robber == game.hex("0,0"));
}

TEST_CASE("T19 the Thermonuclear Missile strikes seven hexes, and is the turn's one card") {
  Front game;
  game.homes().settlement(blue, "0,0,N").cards(red, {thermonuclear_card, Card::knight});

  SUBCASE("played first") {
    game.play(red, game.thermonuclear_at("0,0")).play(red, EndSalvo{}, {4, 5, 6});
    CHECK(struck(game) == named(game, {"0,0", "1,-1", "1,0", "0,1", "-1,1", "-1,0", "0,-1"}));
    CHECK(game.refuses(red, PlayKnight{}) == "one_card");
    CHECK(game.state.deck[thermonuclear_card] + game[red].cards[thermonuclear_card] == 0);
  }
  SUBCASE("after another card") {
    game.play(red, PlayKnight{}).play(red, MoveTerrorist{game.hex("2,0")});
    CHECK(game.refuses(red, game.thermonuclear_at("0,0")) == "one_card");
  }
}

TEST_CASE("T17 T19 the view states each blast, and forecasts the fallout that then comes") {
  Front game;
  game.fallout(1).tile("1,-1", Terrain::sea).cards(red, {thermonuclear_card});
  game.settlement(red, "0,-2,N");
  const MissileTargets targets = game.report().targets.value();
  CHECK(targets.size() == 18);
  const MissileTarget target = *std::ranges::find(targets, game.hex("1,0"), &MissileTarget::hex);
  CHECK(std::ranges::equal(target.blast, Hexes{game.hex("1,0")}));
  CHECK(target.wide_blast.size() == 6);  // One neighbour has sunk.
  CHECK_FALSE(game.report().irradiable.value().has(game.hex("2,0")));

  game.play(red, game.thermonuclear_at("1,0"));
  const Hexes forecast = game.report().fallout_forecast.value();
  CHECK(forecast.size() == 6);  // One is irradiated already, and the desert never is.

  Hexes hit;
  for (const Hex hex : struck(game.play(red, EndSalvo{}))) hit.add(hex);
  CHECK(std::ranges::equal(hit, target.wide_blast));
  CHECK(game.war().irradiated == forecast);
}

TEST_CASE("T19 a building beside the blast's rim may answer, and the flood waits for the last") {
  Front game;
  game.fallout(9).settlement(red, "0,-1,N").settlement(blue, "0,2,S").hand(blue, {.missile = 1});
  game.cards(red, {thermonuclear_card});
  game.play(red, game.thermonuclear_at("0,1")).play(red, EndSalvo{}).play(blue, HoldFire{}, {6});

  CHECK(struck(game).size() == 7);
  CHECK(game.seen<CoastFlooded>().size() == 1);
  CHECK(game.war().irradiated.empty());
}

TEST_CASE("T19 as an answer it must be aimed as one, and is outside the one-card limit") {
  Front game;
  game.homes().hand(red, {.missile = 1}).hand(blue, {.missile = 1});
  game.cards(red, {thermonuclear_card, Card::monopoly}).play(red, PlayMonopoly{Good::wool});
  game.salvo(red, {"0,2"}).salvo(blue, {"0,-2"});

  CHECK(game.refuses(red, game.thermonuclear_at("0,1")) == "bad_target");
  game.play(red, game.thermonuclear_at("0,2")).play(red, EndSalvo{}, {6, 6, 6});
  CHECK(struck(game).size() == 6);
}

TEST_CASE("T20 a knight cleans up a hex for one card of its resource") {
  Front game;
  game.homes().tile("0,-2", Terrain::forest, 5).knights(red, 2);
  game.fallout(1).cards(red, {Card::knight, Card::knight}).hand(red, {.wool = 1});
  const CleanUpHex clean{game.hex("0,-2")};
  CHECK_FALSE(game.offers(red, clean));
  game.hand(red, {.lumber = 1, .wool = 1}).robber("0,-2");
  CHECK_FALSE(game.offers(red, clean));
  game.robber("0,0");
  CHECK_FALSE(game.offers(red, CleanUpHex{game.hex("1,1")}));

  CHECK(same(game.report().clean_ups, CleanUps{{clean.hex, Good::lumber}}));
  CHECK(game.play(red, clean).hand(red) == Goods{.wool = 1});
  CHECK(game.report().clean_ups.empty());
  CHECK(game.seen<HexCleanedUp>().at(0).hex == clean.hex);
  CHECK(game.state.largest_army == red);
  CHECK(game.refuses(red, PlayKnight{}) == "one_card");
  CHECK(game.roll(red, 2, 3).hand(red) == Goods{.lumber = 1, .wool = 1});
}

TEST_CASE("T21 more than half irradiated sinks the coast, and heals the rest") {
  Front game;
  game.homes().fallout(8).city(red, "0,-1,N").harbor("0,-2,NW", HarborTrade::any).robber("2,-2");
  game.roads(red, {"1,-3,S", "0,-1,N", "1,-2,S"}).hand(red, {.missile = 2});

  CHECK(game.salvo(red, {"0,1"}).state.board.land().size() == 19);
  CHECK(game.seen<WrathAwoke>().size() == 1);
  CHECK(game.salvo(red, {"0,0"}).state.board.land().size() == 7);
  CHECK(game.state.buildings() == Corners{game.corner("0,-1,N")});
  CHECK(game[red].roads == Edges{game.edge("0,-1,N", "1,-2,S")});
  CHECK(game.seen<PiecesSweptAway>().size() == 3);
  const SunkenTiles sunken = game.seen<CoastFlooded>().at(0).tiles.value();
  CHECK(sunken.size() == 12);
  CHECK(same(sunken.front(), SunkenTile{Terrain::pasture, 12}));
  CHECK(std::ranges::count(sunken, Terrain::desert, &SunkenTile::terrain) == 1);
  CHECK(game.state.board.harbors.empty());
  CHECK_FALSE(game.state.board.robber);
  CHECK(game.war().irradiated.empty());

  game.hand(red, {.lumber = 1, .brick = 1}).roll_nothing(red);
  CHECK_FALSE(game.offers(red, BuildRoad{game.edge("1,-3,S", "0,-1,N")}));
}

TEST_CASE("G1 with nothing else for sale, any three cards might still buy a missile") {
  Front game;
  game.deck({});
  const auto might_buy = [&] { return classic::rules(game.state).might_buy(game.state, blue); };
  game.hand(blue, {.ore = 2});
  CHECK_FALSE(might_buy());
  game.hand(blue, {.wool = 3});
  CHECK(might_buy());
}

TEST_CASE("T21 the view names the places that the next flood would sweep") {
  Front game;
  const auto report = [&] { return game.view(std::nullopt).extra.as<WarReport>(); };
  CHECK(report().flood_corners.value().size() == 54 - 24);
  CHECK(report().flood_edges.value().size() == 72 - 30);
  CHECK_FALSE(report().flood_corners.value().has(game.corner("0,-1,N")));

  game.war().irradiated = game.state.board.numbered();
  game.set(flood_if_due);
  CHECK(report().flood_corners.value().size() == 24 - 6);
  CHECK(report().flood_corners.value().has(game.corner("0,-1,N")));
}

TEST_CASE("T21 each island sinks ring by ring") {
  for (const auto& [seats, sizes] : {std::pair{4, std::array{7, 1, 0}}, {6, {14, 4, 0}}}) {
    Front game{{.seats = seats}};
    for (const int left : sizes) {
      game.war().irradiated = game.state.board.numbered();
      CHECK(game.set(flood_if_due).state.board.land().size() == left);
    }
  }
}

TEST_CASE("T22 at exactly half, hexes pay triple and then destroy all round them") {
  Front game;
  game.homes().tile("0,0", Terrain::forest, 5).tile("1,0", Terrain::hills, 5);
  game.tile("-2,2", Terrain::fields, 5).roads(blue, {"-3,3,N", "-2,2,S"});
  game.city(red, "0,1,N").roads(red, {"0,0,S", "0,1,N"}).roads(blue, {"0,0,N", "1,-2,S"});

  SUBCASE("at half") {
    game.fallout(9).roll(red, 2, 3);
    CHECK(game.seen<WrathStruck>().at(0).hexes == Hexes{game.hex("0,0"), game.hex("1,0")});
    CHECK(game.hand(red) == Goods{.lumber = 6, .brick = 6});
    CHECK(game[red].buildings() == Corners{game.corner("0,-2,N")});
    CHECK(game[red].roads.empty());
    CHECK(game[blue].roads.size() == 2);
  }
  SUBCASE("just under") {
    game.fallout(8).roll(red, 2, 3);
    CHECK(game.hand(red) == Goods{.lumber = 2, .brick = 2});
    CHECK(game[red].cities.size() == 1);
  }
}

}  // namespace
}  // namespace hexhold::test
