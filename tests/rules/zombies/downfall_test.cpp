#include "tests/rules/zombies/outbreak.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace zombies;

// Three lines of six roads that do not meet.
using Line = std::array<Name, 7>;
constexpr Line north{"0,-3,S", "0,-2,N", "1,-3,S", "1,-2,N", "2,-3,S", "2,-2,N", "3,-3,S"};
constexpr Line middle{"-2,-1,S", "-2,0,N", "-1,-1,S", "-1,0,N", "0,-1,S", "0,0,N", "1,-1,S"};
constexpr Line south{"-3,3,N", "-2,2,S", "-2,3,N", "-1,2,S", "-1,3,N", "0,2,S", "0,3,N"};

void lay(Outbreak& game, Seat seat, const Line& line, std::size_t roads) {
  game.settlement(seat, line[0]);
  for (std::size_t i = 0; i < roads; ++i) game.roads(seat, {line[i], line[i + 1]});
}

/// Blue holds Longest Road in the north, and pays for red's 7 with the last road of it.
std::optional<Seat> holder_after_loss(std::size_t blues, std::size_t reds, std::size_t whites) {
  Outbreak game;
  lay(game, blue, north, blues);
  lay(game, red, middle, reds);
  lay(game, white, south, whites);
  REQUIRE(game.state.longest_road == blue);

  game.hordes(2, {"0,-2"}).roll(red, 3, 4).play(blue, game.road(north[blues - 1], north[blues]));
  return game.state.longest_road;
}

TEST_CASE("Z10 Longest Road passes to the next in turn order of those who share the longest") {
  CHECK(holder_after_loss(5, 5, 5) == white);
  CHECK(holder_after_loss(6, 6, 6) == white);
}

TEST_CASE("Z10 a shorter road is passed over") { CHECK(holder_after_loss(6, 6, 5) == red); }

TEST_CASE("Z10 a holder who is still level keeps it") { CHECK(holder_after_loss(6, 5, 5) == blue); }

TEST_CASE("Z10 with no road of five nobody holds it") { CHECK_FALSE(holder_after_loss(5, 4, 4)); }

TEST_CASE("Z10 a tie after a cut or a resignation goes to nobody, as in classic") {
  Outbreak game;
  lay(game, blue, north, 6);
  lay(game, red, middle, 5);
  lay(game, white, south, 5);

  SUBCASE("a cut") { game.settlement(orange, north[3]); }
  SUBCASE("a resignation") { game.play(blue, Resign{}); }
  CHECK_FALSE(game.state.longest_road);
}

TEST_CASE("Z10 a settlement that is given up mends the road that it cut") {
  Outbreak game;
  lay(game, blue, north, 6);
  game.settlement(red, north[3]).settlement(red, inland);
  REQUIRE_FALSE(game.state.longest_road);

  game.hordes(2, {"0,0"}).roll(red, 3, 4).play(red, game.building(north[3]));
  CHECK(game.state.longest_road == blue);
}

TEST_CASE("Z13 a player with no building is out, and their cards go") {
  Outbreak game;
  game.hordes(2, {"0,0"}).settlement(blue, inland).hand(blue, {.ore = 2});
  game.cards(blue, {Card::chapel}).roll(red, 3, 4).play(blue, game.building(inland));

  CHECK(game.seen<WipedOut>().at(0).seat == blue);
  CHECK(game.view(blue).players[1].out);
  CHECK(game.state.bank.ore == 19);
  CHECK(game.state.removed[Card::chapel] == 1);
  CHECK(game.refuses(blue, Roll{}) == "out_of_game");
  CHECK(game.play(red, EndTurn{}).offers(orange, Roll{}));
}

TEST_CASE("Z13 a roller knocked out by their own 7 loses the turn, after the others have paid") {
  Outbreak game;
  game.hordes(2, {"0,0"}).settlement(red, inland).settlement(white, "0,0,S");
  game.hand(white, {.ore = 1}).roll(red, 3, 4).play(red, game.building(inland));
  CHECK(game.waiting() == Seats{white});

  game.play(white, PayDamageCard{Good::ore});
  CHECK(game.offers(blue, Roll{}));
  CHECK(game.state.turn.round == 3);
  CHECK(game.skip_to(blue).state.turn.round == 4);
}

TEST_CASE("Z13 Largest Army passes on in turn order, to someone with three knights") {
  const auto holder_after_fall = [](int reds, int oranges, int whites) {
    Outbreak game;
    game.knights(blue, 4).knights(red, reds).knights(orange, oranges).knights(white, whites);
    game.hordes(2, {"0,0"}).settlement(blue, inland);
    return game.roll(red, 3, 4).play(blue, game.building(inland)).state.largest_army;
  };
  CHECK(holder_after_fall(3, 2, 3) == white);
  CHECK(holder_after_fall(4, 3, 3) == red);
  CHECK_FALSE(holder_after_fall(2, 2, 2));
}

TEST_CASE("Z14 ten points win") {
  Outbreak game;
  for (const Name at : {north[1], north[3], north[5], south[1]}) game.city(red, at);
  game.settlement(red, inland).hand(red, {.wool = 1, .ore = 1}).roll_nothing(red);
  CHECK(game.ending() == "");

  game.play(red, BuyCard{Goods{.wool = 1, .ore = 1}}, {Card::chapel});
  CHECK(game.ending() == "points");
  CHECK(game.winners() == Seats{red});
}

TEST_CASE("Z14 the last player left wins at once, even with damage unpaid") {
  Outbreak game{{.seats = 3, .round = 3}};
  game.hordes(2, {"0,0"}).settlement(red, inland).settlement(blue, "0,1,N");
  game.settlement(orange, "-1,1,N").roll(red, 3, 4).play(red, game.building(inland));
  CHECK(game.ending() == "");

  game.play(blue, game.building("0,1,N"));
  CHECK(game.ending() == "last_player");
  CHECK(game.winners() == Seats{orange});
}

TEST_CASE("Z15 the game ends when the last numbered hex gets a zombie") {
  Outbreak game;
  game.hordes(1, game.state.board.numbered() - game.hex("0,0")).tile("0,0", Terrain::hills, 6);
  game.city(blue, north[1]).city(white, south[1]).settlement(red, north[5]);
  game.hand(red, {.wool = 9}).hand(blue, {.ore = 2}).hand(white, {.grain = 2}).skip_to(blue);
  CHECK(game.ending() == "");

  Seats winners;
  SUBCASE("most points win, hidden ones included") {
    game.cards(red, {Card::chapel, Card::market}).hand(red, {});
    winners = {red};
  }
  SUBCASE("then most resource cards") {
    game.hand(white, {.grain = 3});
    winners = {white};
  }
  SUBCASE("then the win is shared") { winners = {blue, white}; }
  SUBCASE("among those still playing") {
    game.city(orange, south[3]).city(orange, south[5]).play(orange, Resign{});
    winners = {blue, white};
  }
  SUBCASE("by infestation too") {
    game.hordes(3, {"1,0"}).tile("1,0", Terrain::hills, 6).tile("0,0", Terrain::hills, 12);
    winners = {blue, white};
  }
  game.roll(blue, 2, 4);
  CHECK(game.ending() == "overrun");
  CHECK(game.winners() == winners);
}

}  // namespace
}  // namespace hexhold::test
