// The planet, the bank and the pirates: N1 to N9.

#include <set>

#include "tests/rules/new_catan/planet.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace new_catan;

const Setup& four_seats() {
  static const Setup setup{new_catan::game(), 4};
  return setup;
}

Board dealt(std::uint64_t seed, const Setup& setup = four_seats()) {
  SeededRandom random{seed};
  return new_catan::game().deal(setup, random);
}

std::string fault_of(const Board& board) {
  return new_catan::game().board_fault(four_seats(), board).value_or(BoardFault{}).english();
}

TEST_CASE("N1 a lake takes the centre, a pasture's place and the last 11") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Board board = dealt(seed);
    CHECK(fault_of(board) == "");
    CHECK(board.of(Terrain::lake) == Hexes{planet().hex_named("0,0").value()});
    CHECK_FALSE(board[lake()].number);
    CHECK(board.of(Terrain::pasture).size() == 3);
    CHECK(board.of(Terrain::desert).size() == 1);
    CHECK(board.numbered().size() == 17);
    CHECK(board.showing(11).size() == 1);
  }
}

TEST_CASE("N1 a board from outside needs its one lake in the centre") {
  Board board = dealt(1);
  board[board.of(Terrain::desert).front()].terrain = Terrain::lake;
  CHECK(fault_of(board) == "the one lake must lie in the centre");
}

TEST_CASE("N2 there are no harbours, and four outposts lie round two opposite frontiers") {
  const Planet game;
  CHECK(sides()[0] == Corners{game.corner(north1), game.corner(north2), game.corner(north3),
                              game.corner(north4), game.corner(north5)});
  std::set<std::size_t> green_sides;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Board board = dealt(seed);
    const auto& aliens = board.extra.as<AlienOutposts>();
    CHECK(board.harbors.empty());
    CHECK(aliens.corners().size() == 20);
    for (std::size_t side = 0; side < 6; ++side) {
      CHECK(sides()[side].meets(aliens.corners()) ==
            sides()[(side + 3) % 6].meets(aliens.corners()));
      if (sides()[side].has(aliens.corner_of(Benefit::extra_ore))) green_sides.insert(side);
    }
  }
  CHECK(green_sides.size() == 6);
}

TEST_CASE("N2 a board from outside needs whole outposts and opposite frontiers") {
  Board board = Planet{}.state.board;
  auto& tokens = board.extra.as<AlienOutposts>().tokens;
  CHECK(fault_of(board) == "");

  SUBCASE("no outposts") {
    board.extra = {};
    CHECK(fault_of(board) == "the outposts are missing");
  }
  SUBCASE("a benefit twice") {
    tokens[0].benefit = tokens[1].benefit;
    CHECK(fault_of(board) == "each of the twenty benefits must be listed once");
  }
  SUBCASE("a token at another outpost") {
    std::swap(tokens[0].corner, tokens[5].corner);
    CHECK(fault_of(board).starts_with("each outpost's benefits must fill"));
  }
  SUBCASE("an outpost opposite a frontier") {
    for (int i = 0; i < 5; ++i) tokens[index(i)].corner = sides()[2].nth(i);
    CHECK(fault_of(board) == "the two frontiers must lie opposite each other");
  }
}

TEST_CASE("N3 an outpost's five benefits are dealt at random to its own corners") {
  std::set<Corner> seen;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const auto aliens = dealt(seed).extra.as<AlienOutposts>();
    Corners diplomats;
    for (const Benefit benefit : {Benefit::immunity, Benefit::helping_hand, Benefit::relief_fund,
                                  Benefit::points_for_sale, Benefit::persuasion})
      diplomats.add(aliens.corner_of(benefit));
    CHECK(std::ranges::count(sides(), diplomats) == 1);
    seen.insert(aliens.corner_of(Benefit::immunity));
  }
  CHECK(seen.size() == 30);
}

TEST_CASE("N3 the beginner's planet has fixed outposts too") {
  Setup setup = four_seats();
  setup.set(options::layout, static_cast<int>(options::Layout::beginner));
  CHECK(same(dealt(1, setup), dealt(2, setup)));
}

TEST_CASE("N4 six gaps add six points at which nothing is built") {
  CHECK(planet().corners().size() == 60);
  CHECK(planet().edges().size() == 78);
  const Planet opening{{.opening = true}};
  CHECK(opening.listed<BuildSettlement>(red).size() == 54);

  Planet game;
  game.roads(red, {north5, gap}).hand(red, settlement_cost).roll_nothing(red);
  CHECK(game.refuses(red, BuildSettlement{game.corner(gap)}) == "bad_spot");
}

TEST_CASE("N4 buildings on a gap's two ends keep the distance rule") {
  Planet game{{.opening = true}};
  game.play(red, BuildSettlement{game.corner(north5)});
  game.play(red, BuildRoad{game.edge(north5, gap)});
  CHECK_FALSE(game.offers(blue, BuildSettlement{game.corner(north4)}));
  game.play(blue, BuildSettlement{game.corner(beyond_gap)});
  game.play(blue, BuildRoad{game.edge(beyond_gap, gap)});
}

TEST_CASE("N4 crossing a gap takes both halves, which count as two roads") {
  Planet game;
  game.settlement(red, north5).roads(red, {north5, gap});
  game.hand(red, {.lumber = 2, .brick = 2}).roll_nothing(red);
  const BuildRoad onward{game.edge(beyond_gap, "2,-1,N")};
  CHECK_FALSE(game.offers(red, onward));

  SUBCASE("one player's") {
    game.play(red, BuildRoad{game.edge(gap, beyond_gap)});
    CHECK(game[red].road_length == 2);
    CHECK(game.offers(red, onward));
  }
  SUBCASE("not with an opponent on the other half") {
    game.roads(blue, {gap, beyond_gap});
    CHECK_FALSE(game.offers(red, onward));
  }
}

TEST_CASE("N5 the deck has 22 cards") {
  const Cards deck = Planet{}.state.deck;
  CHECK(deck.total() == 22);
  CHECK(deck.points() == 3);
  CHECK(deck[Card::knight] == 13);
}

TEST_CASE("N6 the bank takes three alike and one of any") {
  Planet game;
  game.hand(red, {.lumber = 2, .brick = 1, .wool = 4}).roll_nothing(red);
  CHECK(game.offers(red, TradeBank{{.wool = 4}, {.ore = 1}}));
  CHECK_FALSE(game.offers(red, TradeBank{{.wool = 3}, {.ore = 1}}));
  CHECK_FALSE(game.offers(red, TradeBank{{.lumber = 2, .wool = 2}, {.ore = 1}}));
  CHECK_FALSE(game.offers(red, TradeBank{{.wool = 3, .grain = 1}, {.ore = 1}}));
  CHECK_FALSE(game.offers(red, TradeBank{{.brick = 1, .wool = 3}, {.brick = 1}}));

  game.play(red, TradeBank{{.brick = 1, .wool = 3}, {.ore = 1}});
  CHECK(game.hand(red) == Goods{.lumber = 2, .wool = 1, .ore = 1});
  CHECK(game.refuses(red, TradeBank{{.lumber = 4}, {.ore = 1}}) == "cannot_pay");
}

TEST_CASE("N7 both pirates start off the board, and a 7 or a knight moves either") {
  Planet game;
  CHECK_FALSE(game.state.board.robber);
  CHECK_FALSE(game.colony().infiltrator);
  SUBCASE("a 7") { game.roll(red, 3, 4); }
  SUBCASE("a knight") { game.cards(red, {Card::knight}).play(red, PlayKnight{}); }

  CHECK(game.listed<MoveRobber>(red).size() == 19);
  CHECK(game.listed<MoveInfiltrator>(red).size() == 20);
  CHECK(game.refuses(red, MoveInfiltrator{game.corner(lake1)}) == "bad_spot");
  CHECK(game.refuses(red, EndTurn{}) == "pirate_first");
}

TEST_CASE("N7 the robber robs at the lake, and a pirate must go to a new place") {
  Planet game;
  game.infiltrator(north1).robber("1,0").settlement(blue, lake1).hand(blue, {.ore = 1});
  game.roll(red, 3, 4);
  CHECK_FALSE(game.offers(red, MoveInfiltrator{game.corner(north1)}));
  CHECK_FALSE(game.offers(red, MoveRobber{game.hex("1,0")}));
  game.play(red, MoveRobber{lake(), blue}, {Good::ore});
  CHECK(game.hand(red) == Goods{.ore = 1});
}

TEST_CASE("N8 with both pirates on the board, the one not moved leaves") {
  Planet game;
  game.infiltrator(north1).robber("1,0").roll(red, 3, 4);
  SUBCASE("the infiltrator") {
    game.play(red, MoveRobber{lake()});
    CHECK_FALSE(game.colony().infiltrator);
    CHECK(game.seen<PirateLeft>().at(0).pirate == Pirate::infiltrator);
  }
  SUBCASE("the robber") {
    game.play(red, MoveInfiltrator{game.corner(north2)});
    CHECK_FALSE(game.state.board.robber);
    CHECK(game.colony().infiltrator == game.corner(north2));
  }
}

TEST_CASE("N8 a pirate that comes onto the board does not drive the other off") {
  Planet game;
  game.robber("1,0").roll(red, 3, 4).play(red, MoveInfiltrator{game.corner(north2)});
  CHECK(game.state.board.robber == game.hex("1,0"));
  CHECK(game.seen<PirateLeft>().empty());
}

TEST_CASE("N9 the infiltrator takes a card from an opponent's building, and blocks its benefit") {
  Planet game;
  game.grant(blue, Benefit::trade_ore).grant(red, Benefit::trade_wool, north1);
  game.hand(blue, {.ore = 3}).hand(red, {.wool = 1}).roll(red, 3, 4);
  CHECK(game.offers(red, MoveInfiltrator{game.corner(north1)}));
  CHECK_FALSE(game.offers(red, MoveInfiltrator{game.corner(south3)}));

  game.play(red, MoveInfiltrator{game.corner(south3), blue}, {Good::ore});
  CHECK(game.hand(red) == Goods{.wool = 1, .ore = 1});
  CHECK(game.seen<InfiltratorMoved>().at(0).benefit == Benefit::trade_ore);
  CHECK_FALSE(game.seen<Stole>(white).at(0).resource);

  game.skip_to(blue).roll_nothing(blue);
  CHECK(game.status(Benefit::trade_ore) == BenefitStatus::blocked);
  CHECK(game.listed<TradeBank>(blue).empty());
}

TEST_CASE("N9 the infiltrator stops a new settlement, but not production or a city") {
  Planet game;
  game.infiltrator(north3).tile("1,-2", Terrain::forest, 5);
  SUBCASE("a settlement") {
    game.roads(red, {north2, north3}).hand(red, settlement_cost).roll_nothing(red);
    CHECK(game.offers(red, BuildSettlement{game.corner(north2)}));
    CHECK_FALSE(game.offers(red, BuildSettlement{game.corner(north3)}));
  }
  SUBCASE("production and a city") {
    game.settlement(red, north3).hand(red, city_cost).roll(red, 1, 4);
    game.play(red, BuildCity{game.corner(north3)});
    CHECK(game.hand(red) == Goods{.lumber = 1});
  }
}

TEST_CASE("C19 a seat can resign while it moves a pirate or is offered relief") {
  Planet game;
  game.grant(blue, Benefit::relief_fund).hand(blue, {.ore = 1});
  SUBCASE("a pirate") {
    game.roll(red, 3, 4).play(red, Resign{});
    CHECK(game.offers(blue, Roll{}));
  }
  SUBCASE("relief") {
    game.roll_nothing(red).play(blue, Resign{});
    CHECK(game.offers(red, EndTurn{}));
  }
}

}  // namespace
}  // namespace hexhold::test
