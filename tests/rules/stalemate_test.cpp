// G4, in each game and under each house rule that bears on it.

#include "rules/zombies/zombies.hpp"
#include "tests/rules/new_catan/planet.hpp"
#include "tests/rules/shut_in.hpp"
#include "tests/rules/solitaire/support.hpp"
#include "tests/rules/thermonuclear/front.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

/// Red makes the last upgrade, with the deck empty.
Scene& upgrade(Scene& game) {
  game.deck({}).hand(red, city_cost).roll_nothing(red);
  return game.play(red, BuildCity{game.corner(red_home)});
}

TEST_CASE("G4 the last upgrade ends the game, and the most points win") {
  Scene game = shut_in_classic();
  SUBCASE("ties share") { CHECK(upgrade(game).winners() == Seats{red, blue}); }
  SUBCASE("hidden points count") {
    CHECK(upgrade(game.cards(blue, {Card::chapel})).winners() == Seats{blue});
  }
  SUBCASE("a seat that is out neither wins nor could build") {
    game.city(orange, "0,0,N").settlement(orange, "0,0,S");
    CHECK(upgrade(game).winners() == Seats{red, blue});
  }
  CHECK(game.ending() == "stalemate");
}

TEST_CASE("G4 does not hold in revision 1") {
  Scene game = shut_in_classic({.revision = 1});
  CHECK(upgrade(game).offers(red, EndTurn{}));
}

TEST_CASE("G4 the point that reaches the target wins as usual") {
  Scene game = shut_in_classic({.options = {{options::points_to_win, 3}}});
  CHECK(upgrade(game.cards(red, {Card::chapel})).ending() == "points");
}

TEST_CASE("G4 a card to buy keeps the game going, whatever the players hold") {
  Scene game = shut_in_classic();
  game.city(red, red_home).deck({Card::library}).roll_nothing(red);
  CHECK(game.ending() == "");

  game.hand(red, {.wool = 1, .grain = 1, .ore = 1}).play(red, BuyCard{}, {Card::library});
  CHECK(game.ending() == "stalemate");
  CHECK(game.winners() == Seats{red});
}

TEST_CASE("G4 a place for a road keeps the game going, and so does a site that it reaches") {
  Scene game = shut_in_classic();
  const Edge dead_end = open_dead_end(game);
  SUBCASE("a road") {
    CHECK(upgrade(game).ending() == "");
    CHECK(game.hand(red, {.lumber = 1, .brick = 1}).play(red, BuildRoad{dead_end}).ending() ==
          "stalemate");
  }
  SUBCASE("a site") {
    game.roads(red, {red_home, "1,-3,S", "0,-2,N"}).roads(orange, {"0,-2,N", "0,-3,S"});
    CHECK(upgrade(game).ending() == "");
  }
}

TEST_CASE("G4 knights keep the game going only if they could take Largest Army") {
  const auto ending_with = [](int red_played, int blue_played) {
    Scene game = shut_in_classic();
    game.knights(red, red_played).knights(blue, blue_played);
    game.cards(blue, {Card::knight, Card::knight, Card::road_building, Card::monopoly});
    return std::string{upgrade(game).ending()};
  };
  CHECK(ending_with(0, 0) == "stalemate");
  CHECK(ending_with(0, 1) == "");
  CHECK(ending_with(4, 2) == "stalemate");
  CHECK(ending_with(4, 3) == "");
  CHECK(ending_with(0, 3) == "stalemate");
}

TEST_CASE("G4 the resignation of the last seat that could score ends the game") {
  Scene game = shut_in_classic();
  game.state.playing.add(orange);
  CHECK(upgrade(game).ending() == "");
  CHECK(game.play(orange, Resign{}).ending() == "stalemate");
}

TEST_CASE("G4 gold and volcanoes keep the game going only beside a building") {
  for (const auto& [rule, terrain] :
       {std::pair{options::gold, Terrain::hills}, {options::volcano, Terrain::mountains}}) {
    const auto ending_with = [&, &rule = rule, terrain = terrain](Name at, int is_on) {
      Scene game = shut_in_classic({.options = {{rule, is_on}}});
      return std::string{
          upgrade(game.tile("-1,2", Terrain::forest, 9).tile(at, terrain, 5).robber(at)).ending()};
    };
    CHECK(ending_with("1,-2", 1) == "");
    CHECK(ending_with("1,-2", 0) == "stalemate");
    CHECK(ending_with("0,0", 1) == "stalemate");
  }
}

TEST_CASE("G4 once volcanoes have taken every building, only the cards in hand can still pay") {
  const auto ending_with = [](Goods red_hand, Goods blue_hand, int technology = 0) {
    Scene game{classic::game(),
               {.seats = 2, .options = {{options::volcano, 1}, {options::technology, technology}}}};
    game.tile("0,0", Terrain::mountains, 5).robber("0,2").hand(red, red_hand).hand(blue, blue_hand);
    game.settlement(red, "0,0,N").roads(red, {"0,0,N", "1,-2,S"});
    game.settlement(blue, "0,0,S").roads(blue, {"0,0,S", "-1,2,N"});
    return std::string{game.roll(red, 2, 3, {1}).ending()};
  };
  CHECK(ending_with({}, {}) == "stalemate");
  CHECK(ending_with({.lumber = 1, .ore = 3}, {.wool = 3}) == "stalemate");
  CHECK(ending_with({.lumber = 1, .ore = 3}, {.ore = 1}) == "");
  CHECK(ending_with({.wool = 1}, {.grain = 1, .ore = 1}) == "");
  CHECK(ending_with({}, {}, 1) == "");
}

TEST_CASE("G4 a table whose buildings touch no number has nothing to pay with") {
  const auto ending_with = [](std::optional<int> number, int revision = newest_revision) {
    Scene game{classic::game(), {.seats = 2, .revision = revision}};
    game.tile("1,-2", Terrain::desert)
        .tile("-1,2", number ? Terrain::forest : Terrain::desert, number);
    game.settlement(red, red_home).settlement(blue, blue_home).state.update_derived();
    return std::string{game.roll_nothing(red).ending()};
  };
  CHECK(ending_with(std::nullopt) == "stalemate");
  CHECK(ending_with(2) == "");
  CHECK(ending_with(std::nullopt, 1) == "");
}

TEST_CASE("G4 a table with no income waits for the roads of a Road Building card") {
  Scene game{classic::game(), {.seats = 2, .options = {{options::volcano, 1}}}};
  game.roads(red, {"0,0,N", "1,-1,S"}).cards(red, {Card::road_building});
  game.play(red, PlayRoadBuilding{}).play(red, BuildRoad{game.edge("1,-1,S", "0,1,N")});
  CHECK(game.ending() == "");
  CHECK(game.play(red, BuildRoad{game.edge("0,1,N", "0,0,S")}).ending() == "stalemate");
}

TEST_CASE("G4 in New Catan the aliens' benefits and the infiltrator's corner count too") {
  using new_catan::Benefit;
  Planet game{{.seats = 3}};
  shut_in(game);
  game.token(Benefit::immunity, red_home).token(Benefit::relief_fund, blue_home);
  const auto lead_road_to_north1 = [&] {
    game.roads(red, {red_home, north2, north1}).roads(orange, {north2, "0,-1,N"});
    for (const Edge edge : rules(game.state).road_sites(game.state, red))
      game.set([&](Play& play) { place_road(play, orange, edge); });
  };

  SUBCASE("with none of them it ends") { CHECK(upgrade(game).ending() == "stalemate"); }
  SUBCASE("special points, until they are sold") {
    game.token(Benefit::points_for_sale, red_home).set(new_catan::renew_benefits);
    game.state.extra.as<new_catan::Colony>().points_sold = 3;
    CHECK(upgrade(game).ending() == "");
    game.hand(red, {.wool = 4}).play(red, new_catan::BuySpecialPoints{1});
    CHECK(game.ending() == "stalemate");
    CHECK(game.winners() == Seats{red});
  }
  SUBCASE("a free settlement") {
    lead_road_to_north1();
    CHECK(upgrade(game.free_settlement(red, north1)).ending() == "");
  }
  SUBCASE("a site under the infiltrator") {
    lead_road_to_north1();
    CHECK(upgrade(game.infiltrator(north1)).ending() == "");
  }
  SUBCASE("a site at short distance, for the benefit's owner alone") {
    game.roads(red, {red_home, north2}).roads(orange, {north1, north2, "0,-1,N"});
    Planet granted = game;
    CHECK(upgrade(granted.token(Benefit::short_distance, red_home)).ending() == "");
    CHECK(upgrade(game).ending() == "stalemate");
  }
}

TEST_CASE("G4 in solitaire a stalemate is a loss, once the robber can take no point") {
  Scene game = alone({.options = {{options::points_to_win, 20}}});
  game.settlement(red, "0,0,N").set([](Play& play) {
    const State& state = play.state();
    const Classic& rules = solitaire::game();
    while (rules.road_sites(state, red).any())
      place_road(play, red, rules.road_sites(state, red).front());
    while ((rules.settlement_sites(state, red) | rules.city_sites(state, red)).any()) {
      for (const Corner corner : rules.city_sites(state, red))
        if (supply_of(state[red]).cities > 0) place_city(play, red, corner);
      if (const Corners sites = rules.settlement_sites(state, red); sites.any())
        place_settlement(play, red, sites.front());
    }
  });
  game.cards(red, {Card::chapel}).deck({}).roll(red, 3, 4).play(red, solitaire::FaceRobber{});
  CHECK(game.ending() == "");

  game.play(red, solitaire::ForfeitCard{Card::chapel});
  CHECK(game.ending() == "stalemate");
  CHECK(game.winners().empty());
}

TEST_CASE("G4 zombies can always take a point") {
  Scene game{zombies::game(), {.seats = 3}};
  game.city(red, red_home).city(blue, blue_home).settlement(orange, "1,-3,S");
  game.roads(orange, {"1,-3,S", red_home, "2,-3,S"}).settlement(orange, "-2,3,N");
  game.roads(orange, {"-2,3,N", blue_home, "-1,3,N"}).deck({}).state.playing.remove(orange);
  REQUIRE_FALSE(zombies::game().points_can_change(game.state));
  REQUIRE_FALSE((can_ever_build_road(game.state, red) || can_ever_build_road(game.state, blue)));
  CHECK_FALSE(zombies::game().outcome(game.state));
}

TEST_CASE("G4 the war stalls only when nobody still playing has a building") {
  Front game{{.seats = 3}};
  game.settlement(orange, "0,0,N").knights(blue, 3);
  SUBCASE("as when the last who has one resigns") {
    CHECK(game.deck({}).play(orange, Resign{}).ending() == "stalemate");
    CHECK(game.winners() == Seats{blue});
  }
  SUBCASE("and not while a building can be struck") {
    game.city(red, red_home).roads(orange, {"1,-3,S", red_home, "2,-3,S"});
    game.roads(orange, {"0,0,N", "1,-2,S", "0,-1,N", "1,-3,S"});
    CHECK(game.deck({}).play(orange, Resign{}).ending() == "");
  }
}

TEST_CASE("G4 ends only the classic game of a continuation") {
  Scene game{thermonuclear::game(), {.seats = 3, .options = {{thermonuclear::continuation, 1}}}};
  shut_in(game);
  upgrade(game.cards(blue, {Card::chapel}));
  CHECK(game.seen<thermonuclear::ClassicGameWon>().size() == 1);
  CHECK(game.waiting() == Seats{blue});
  CHECK(game.play(blue, thermonuclear::BeginArmageddon{}).offers(red, Roll{}));
}

}  // namespace
}  // namespace hexhold::test
