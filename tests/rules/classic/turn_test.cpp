#include <set>

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

Scene large_table(options::ExtraBuilding extra) {
  return Scene{classic::game(),
               {.seats = 5, .options = {{options::extra_building, static_cast<int>(extra)}}}};
}

TEST_CASE("C4 set-up goes round and back, and the second settlement yields") {
  Scene game{classic::game(), {.seats = 3, .opening = true}};
  game.tile("0,0", Terrain::forest, 5)
      .tile("0,-1", Terrain::forest, 9)
      .tile("1,-1", Terrain::desert);
  const std::vector<std::pair<Seat, Name>> order{{red, "0,2,S"},    {blue, "-2,0,N"},
                                                 {orange, "2,0,N"}, {orange, "-2,2,S"},
                                                 {blue, "2,-2,N"},  {red, "0,0,N"}};
  for (const auto& [seat, corner] : order) {
    CHECK(game.hand(red).empty());
    CHECK(game.waiting() == Seats{seat});
    game.play(seat, BuildSettlement{game.corner(corner)});
    for (const BuildRoad road : game.listed<BuildRoad>(seat))
      CHECK((*game.state.island)[road.edge].ends.has(game.corner(corner)));
    game.play(seat, game.listed<BuildRoad>(seat).front());
  }
  CHECK(game.hand(red) == Goods{.lumber = 2});
  CHECK(game.offers(red, Roll{}));
}

TEST_CASE("C4 the distance rule holds in set-up") {
  Scene game{classic::game(), {.opening = true}};
  game.play(red, BuildSettlement{game.corner("0,0,N")}).play(red, BuildRoad{game.edge("0,0,NW")});
  CHECK(game.refuses(blue, BuildSettlement{game.corner("1,-1,S")}) == "bad_spot");
  CHECK(game.offers(blue, BuildSettlement{game.corner("0,1,N")}));
}

TEST_CASE("C5 a turn is one roll, then trading and building in any order") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").hand(red, {.lumber = 2, .brick = 1, .wool = 4});
  CHECK(game.refuses(red, BuildRoad{game.edge("0,0,NE")}) == "roll_first");
  CHECK(game.refuses(red, EndTurn{}) == "roll_first");
  CHECK(game.refuses(blue, Roll{}) == "not_your_turn");

  game.roll_nothing(red);
  CHECK(game.refuses(red, Roll{}) == "already_rolled");
  game.play(red, BuildRoad{game.edge("0,0,NE")}).play(red, TradeBank{{.wool = 4}, {.brick = 1}});
  game.play(red, BuildRoad{game.edge("0,0,NW")}).play(red, EndTurn{});
  CHECK(game.offers(blue, Roll{}));
}

TEST_CASE("C6 production") {
  Scene game{classic::game()};
  game.tile("0,0", Terrain::mountains, 8).tile("0,-1", Terrain::fields, 8).robber("0,2");
  game.settlement(red, "0,0,N").city(blue, "0,0,S");

  SUBCASE("pays one card a settlement and two a city") {
    game.roll(red, 3, 5);
    CHECK(game.hand(red) == Goods{.grain = 1, .ore = 1});
    CHECK(game.hand(blue) == Goods{.ore = 2});
  }
  SUBCASE("skips the robber's hex") {
    game.robber("0,0").roll(red, 3, 5);
    CHECK(game.hand(red) == Goods{.grain = 1});
    CHECK(game.hand(blue).empty());
  }
  SUBCASE("pays nobody a resource that the bank can't pay to all") {
    game.hand(white, {.ore = 17}).roll(red, 3, 5);
    CHECK(game.hand(red) == Goods{.grain = 1});
    CHECK(game.hand(blue).empty());
    CHECK(game.seen<Produced>().at(0).withheld == Goods{.ore = 3});
  }
  SUBCASE("pays a lone claimant what is left") {
    game.tile("0,1", Terrain::hills, 4).hand(white, {.brick = 18}).roll(red, 2, 2);
    CHECK(game.hand(blue) == Goods{.brick = 1});
  }
}

TEST_CASE("a bank that is owed more cards than Goods can count pays nobody") {
  Scene game{classic::game(), {.seats = 4}};
  Harvest harvest{.owed = Shares::sized(4)};
  for (Goods& owed : harvest.owed) owed = {.lumber = 39};
  harvest.owed[0].ore = 2;
  game.set([&](Play& play) { pay_out(play, harvest); });
  CHECK(game.hand(red) == Goods{.ore = 2});
  CHECK(game.state.bank.lumber == 19);
}

TEST_CASE("C7 on a 7, those with more than 7 cards discard half, in any order") {
  Scene game{classic::game()};
  game.hand(red, {.wool = 9}).hand(blue, {.ore = 7}).hand(white, {.brick = 4, .grain = 4});
  game.roll(red, 3, 4);
  CHECK(game.waiting() == Seats{red, white});
  CHECK(game.refuses(red, MoveRobber{game.hex("1,0")}) == "discard_first");
  CHECK(game.refuses(red, Discard{{.wool = 5}}) == "bad_discard");
  CHECK(game.refuses(white, Discard{{.wool = 4}}) == "bad_discard");
  CHECK(game.refuses(red, Discard{{.brick = -1, .wool = 5}}) == "bad_discard");

  game.play(white, Discard{{.brick = 1, .grain = 3}}).play(red, Discard{{.wool = 4}});
  CHECK(game.hand(white) == Goods{.brick = 3, .grain = 1});
  CHECK_FALSE(game.listed<MoveRobber>(red).empty());
}

TEST_CASE("C7 the robber moves on, and takes a card that only two players see") {
  Scene game{classic::game()};
  game.robber("0,2").settlement(blue, "0,0,N").settlement(white, "0,0,S");
  game.hand(blue, {.wool = 1, .ore = 1}).hand(orange, {.brick = 1}).roll(red, 3, 4);
  const Hex middle = game.hex("0,0");
  CHECK_FALSE(game.offers(red, MoveRobber{game.hex("0,2")}));
  CHECK_FALSE(game.offers(red, MoveRobber{middle}));
  CHECK_FALSE(game.offers(red, MoveRobber{middle, white}));
  CHECK_FALSE(game.offers(red, MoveRobber{middle, orange}));

  game.play(red, MoveRobber{middle, blue}, {Good::ore});
  CHECK(game.state.board.robber == middle);
  CHECK(game.hand(red) == Goods{.ore = 1});
  CHECK(game.seen<Stole>(red).at(0).resource == Good::ore);
  CHECK(game.seen<Stole>(blue).at(0).resource == Good::ore);
  CHECK_FALSE(game.seen<Stole>(white).at(0).resource);
  CHECK_FALSE(game.seen<Stole>(std::nullopt).at(0).resource);
}

TEST_CASE("C17 ten points win at once, but only on one's own turn") {
  Scene game{classic::game()};
  game.city(blue, "0,2,S").city(blue, "-2,2,S").city(blue, "2,0,S").city(blue, "-2,0,N");

  SUBCASE("with a card just bought") {
    game.settlement(blue, "0,0,N").hand(blue, {.wool = 1, .grain = 1, .ore = 1});
    game.skip_to(blue).roll_nothing(blue).play(blue, BuyCard{}, {Card::chapel});
  }
  SUBCASE("at the turn's first moment") {
    game.knights(blue, 3).roll_nothing(red);
    CHECK(game.points(blue) == 10);
    CHECK_FALSE(game.state.outcome);
    game.play(red, EndTurn{});
  }
  SUBCASE("with a knight, before the robber moves") {
    game.knights(blue, 2).cards(blue, {Card::knight}).skip_to(blue).play(blue, PlayKnight{});
  }
  CHECK(game.winners() == Seats{blue});
  CHECK(game.ending() == "points");
  CHECK(legal_moves(game.state, blue).empty());
  CHECK(game.view(std::nullopt).hands[1]->points == 10);
}

TEST_CASE("C18 after each turn the others may build and buy, in order, and no more") {
  Scene game = large_table(options::ExtraBuilding::special_phase);
  game.city(blue, "0,2,S").city(blue, "-2,2,S").city(blue, "2,0,S").settlement(blue, "0,0,N");
  game.knights(blue, 3).cards(blue, {Card::knight}).hand(blue, {.wool = 5, .grain = 3, .ore = 4});
  game.roll_nothing(red).play(red, EndTurn{});

  CHECK(game.refuses(blue, TradeBank{{.wool = 4}, {.ore = 1}}) == "build_only");
  CHECK(game.refuses(blue, OfferTrade{{.wool = 1}, {.ore = 1}}) == "build_only");
  CHECK(game.refuses(blue, PlayKnight{}) == "build_only");
  game.play(blue, BuildCity{game.corner("0,0,N")}).play(blue, BuyCard{}, {Card::monopoly});
  CHECK(game.points(blue) == 10);

  for (const Seat seat : {blue, orange, white, green}) {
    CHECK(game.waiting() == Seats{seat});
    game.play(seat, EndTurn{});
  }
  CHECK(game.winners() == Seats{blue});
}

TEST_CASE("extra building can be switched off") {
  Scene game = large_table(options::ExtraBuilding::none);
  game.roll_nothing(red).play(red, EndTurn{});
  CHECK(game.offers(blue, Roll{}));
}

TEST_CASE("a paired turn goes to the third player to the left") {
  Scene game = large_table(options::ExtraBuilding::paired);
  game.hand(white, {.wool = 4}).cards(white, {Card::monopoly}).cards(red, {Card::monopoly});
  game.play(red, PlayMonopoly{Good::ore}).roll_nothing(red);

  SUBCASE("who may use the bank and a card, but not trade with players") {
    game.play(red, EndTurn{});
    CHECK(game.offers(white, TradeBank{{.wool = 4}, {.ore = 1}}));
    CHECK(game.refuses(white, OfferTrade{{.wool = 1}, {.ore = 1}}) == "paired_turn");
    game.play(white, PlayMonopoly{Good::ore}).play(white, EndTurn{});
    CHECK(game.offers(blue, Roll{}));
  }
  SUBCASE("who may win") {
    game.state.setup.set(options::points_to_win, 3);
    game.city(white, "0,0,N").settlement(white, "0,0,S").play(red, EndTurn{});
    CHECK(game.winners() == Seats{white});
  }
  SUBCASE("of those still playing") {
    game.play(blue, Resign{}).play(red, EndTurn{});
    CHECK(game.waiting() == Seats{green});
  }
  SUBCASE("only while four or more play") {
    game.play(orange, Resign{}).play(green, Resign{}).play(red, EndTurn{});
    CHECK(game.offers(blue, Roll{}));
  }
}

TEST_CASE("C19 resigning") {
  Scene game{classic::game(), {.seats = 3}};
  game.tile("0,0", Terrain::mountains, 8).robber("0,2").settlement(blue, "0,0,N");
  game.hand(blue, {.wool = 9}).cards(blue, {Card::market}).knights(blue, 4).knights(orange, 3);

  SUBCASE("leaves idle pieces, and gives up cards and awards") {
    game.play(blue, Resign{}).roll(red, 4, 4);
    CHECK(game[blue].settlements.size() == 1);
    CHECK(game.hand(blue).empty());
    CHECK(game.state.bank.wool == 19);
    CHECK(game.state.deck[Card::market] + game[blue].cards.total() == 0);
    CHECK(game.state.largest_army == orange);
    CHECK(game.refuses(blue, Resign{}) == "out_of_game");
    CHECK(game.play(red, EndTurn{}).waiting() == Seats{orange});
  }
  SUBCASE("in the middle of one's own 7 lets the others finish discarding") {
    game.roll(red, 3, 4).play(red, Resign{}).play(blue, Discard{{.wool = 4}});
    CHECK(game.offers(blue, Roll{}));
  }
  SUBCASE("down to one player makes that player the winner") {
    game.play(red, Resign{}).play(orange, Resign{});
    CHECK(game.winners() == Seats{blue});
    CHECK(game.ending() == "last_player");
  }
}

TEST_CASE("C19 a seat that resigns in set-up places no more") {
  Scene game{classic::game(), {.seats = 3, .opening = true}};
  game.play(red, BuildSettlement{game.corner("0,0,N")}).play(red, Resign{});
  game.skip_to(blue);
  CHECK(game[red].roads.empty());
  CHECK(game[blue].settlements.size() == 2);
}

TEST_CASE("the discard limit can be moved") {
  Scene game{classic::game(), {.options = {{options::discard_limit, 9}}}};
  game.hand(blue, {.wool = 9}).hand(white, {.ore = 10}).roll(red, 3, 4);
  CHECK(game.waiting() == Seats{white});
}

TEST_CASE("a friendly robber spares those who show two points or fewer") {
  Scene game{classic::game(), {.options = {{options::friendly_robber, 1}}}};
  game.robber("0,2").city(blue, "-2,0,N").cards(blue, {Card::market});
  game.city(white, "2,0,N").settlement(white, "2,-2,N").settlement(red, "0,0,N");

  SUBCASE("while another hex is open") {
    game.roll(red, 3, 4);
    CHECK_FALSE(game.offers(red, MoveRobber{game.hex("-2,0")}));
    CHECK(game.offers(red, MoveRobber{game.hex("2,0")}));
    CHECK(game.offers(red, MoveRobber{game.hex("0,0")}));
  }
  SUBCASE("and not otherwise") {
    Scene small{classic::game(), {.options = {{options::friendly_robber, 1}}}};
    for (const Hex hex : small.state.island->hexes() - small.hex("0,0") - small.hex("0,2"))
      small.state.board[hex] = {hex, Terrain::sea};
    small.robber("0,2").settlement(blue, "0,0,N").roll(red, 3, 4);
    CHECK(small.offers(red, MoveRobber{small.hex("0,0")}));
  }
}

TEST_CASE("a dice deck deals each of the 36 pairs once, and is then shuffled afresh") {
  Scene game{classic::game(), {.options = {{options::dice, options::dice_deck}}}};
  SeededRandom random{1};
  for (int deck = 0; deck < 2; ++deck) {
    std::set<std::pair<int, int>> pairs;
    for (int rolls = 0; rolls < 36;) {
      const Seat seat = game.waiting().front();
      const Move move = default_move(game.state, seat).value();
      Chance chance{random};
      apply_legal(game.state, seat, move, chance);
      if (!move.is<Roll>()) continue;
      ++rolls;
      pairs.emplace(game.state.turn.dice->first, game.state.turn.dice->second);
    }
    CHECK(pairs.size() == 36);
  }
}

TEST_CASE("recorded luck must be possible, and neither missing nor left over") {
  const Scene game{classic::game()};
  for (const Draws& luck :
       {Draws{7, 1}, Draws{0, 1}, Draws{-1, 1}, Draws{1}, Draws{1, 2, 3}, Draws{1, Good::brick}}) {
    State state = game.state;
    Chance chance{luck};
    CHECK_THROWS_AS(apply(state, red, Roll{}, chance), BadChance);
    CHECK(same(state, game.state));
  }
}

}  // namespace
}  // namespace hexhold::test
