#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

// Three zigzags that cross the island from west to east and do not touch.
using Line = std::vector<Name>;
const Line north{"-2,-1,S", "-2,0,N", "-1,-1,S", "-1,0,N", "0,-1,S", "0,0,N",
                 "1,-1,S",  "1,0,N",  "2,-1,S",  "2,0,N",  "3,-1,S"};
const Line middle{"-3,1,N", "-2,0,S", "-2,1,N", "-1,0,S", "-1,1,N", "0,0,S",
                  "0,1,N",  "1,0,S",  "1,1,N",  "2,0,S",  "2,1,N"};
const Line south{"-2,1,S", "-2,2,N", "-1,1,S", "-1,2,N", "0,1,S", "0,2,N", "1,1,S"};

void lay(Scene& game, Seat seat, const Line& line, std::size_t roads) {
  for (std::size_t i = 0; i < roads; ++i) game.roads(seat, {line[i], line[i + 1]});
}

std::optional<std::string_view> explained_reason(const Scene& game, Seat seat, const Move& sample) {
  const std::optional<Refusal> refused = explain(game.state, seat, *sample.type());
  return refused ? std::optional{refused->reason} : std::nullopt;
}

TEST_CASE("C8 a road costs lumber and brick, and leads on, but not through an opponent") {
  Scene game{classic::game()};
  game.settlement(red, north[3]).roads(red, {north[3], north[4], north[5]});
  game.settlement(blue, north[5]).hand(red, {.lumber = 2, .brick = 1}).roll_nothing(red);

  CHECK_FALSE(game.offers(red, BuildRoad{game.edge(north[5], north[6])}));
  CHECK_FALSE(game.offers(red, BuildRoad{game.edge(north[3], north[4])}));
  CHECK_FALSE(game.offers(red, BuildRoad{game.edge(north[0], north[1])}));
  CHECK(game.offers(red, BuildRoad{game.edge(north[2], north[3])}));
  game.play(red, BuildRoad{game.edge(north[4], middle[4])});
  CHECK(game.hand(red) == Goods{.lumber = 1});
  CHECK(explained_reason(game, red, BuildRoad{}) == "cannot_pay");
}

TEST_CASE("C9 a settlement needs a road of its own and keeps its distance") {
  Scene game{classic::game()};
  game.settlement(red, north[0]).settlement(blue, north[5]);
  lay(game, red, north, 4);
  game.hand(red, {1, 1, 1, 1, 1}).roll_nothing(red);

  CHECK(game.listed<BuildSettlement>(red).size() == 2);
  CHECK(game.offers(red, BuildSettlement{game.corner(north[2])}));
  game.play(red, BuildSettlement{game.corner(north[3])});
  CHECK(game.hand(red) == Goods{.ore = 1});
  CHECK(game.points(red) == 2);
}

TEST_CASE("C10 a city replaces an own settlement, whose piece returns") {
  Scene game{classic::game()};
  game.settlement(red, north[0]).settlement(blue, north[5]);
  game.hand(red, {.grain = 4, .ore = 6}).roll_nothing(red);
  CHECK_FALSE(game.offers(red, BuildCity{game.corner(north[5])}));

  game.play(red, BuildCity{game.corner(north[0])});
  CHECK(game.hand(red) == Goods{.grain = 2, .ore = 3});
  CHECK(same(supply_of(game[red]), Supply{15, 5, 3}));
  CHECK(game.points(red) == 2);
  CHECK(explained_reason(game, red, BuildCity{}) == "no_site");
}

TEST_CASE("C2 nobody builds more pieces than come in the box") {
  Scene game{classic::game(), {.options = {{options::points_to_win, 20}}}};
  lay(game, red, north, 10);
  lay(game, red, middle, 5);
  for (const std::size_t i : {1U, 3U, 5U, 7U}) game.city(red, north[i]);
  for (const std::size_t i : {1U, 3U, 7U, 9U}) game.settlement(red, middle[i]);
  game.settlement(red, south[6]).hand(red, {3, 3, 3, 3, 3}).roll_nothing(red);

  for (const Move& move : {Move{BuildRoad{}}, Move{BuildSettlement{}}, Move{BuildCity{}}})
    CHECK(explained_reason(game, red, move) == "no_pieces");
}

TEST_CASE("C15 Longest Road goes to the first five, and then only to a longer one") {
  Scene game{classic::game()};
  lay(game, red, north, 4);
  CHECK_FALSE(game.state.longest_road);
  game.hand(red, {.lumber = 1, .brick = 1}).roll_nothing(red);
  game.play(red, BuildRoad{game.edge(north[4], north[5])});
  CHECK(game.seen<AwardMoved>().at(0).to == red);
  CHECK(game.points(red) == 2);

  lay(game, blue, middle, 5);
  CHECK(game.state.longest_road == red);
  lay(game, blue, middle, 6);
  CHECK(game.state.longest_road == blue);
}

TEST_CASE("C15 a trail uses no road twice") {
  Scene game{classic::game()};
  SUBCASE("at a fork") {
    lay(game, red, north, 6);
    game.roads(red, {north[4], middle[4]});
    CHECK(game[red].road_length == 6);
  }
  SUBCASE("in a ring, with a tail or without") {
    game.roads(red, {north[4], north[5], north[6], middle[6], middle[5], middle[4], north[4]});
    CHECK(game[red].road_length == 6);
    game.roads(red, {north[2], north[3], north[4]});
    CHECK(game[red].road_length == 8);
  }
  SUBCASE("and may end at opponents at both ends") {
    lay(game, red, north, 7);
    game.settlement(blue, north[1]).settlement(white, north[6]);
    CHECK(game[red].road_length == 5);
  }
}

TEST_CASE("C15 after a cut") {
  Scene game{classic::game()};
  lay(game, red, north, 8);

  SUBCASE("the holder keeps it on a tie") {
    lay(game, blue, middle, 6);
    CHECK(game.settlement(white, north[6]).state.longest_road == red);
  }
  SUBCASE("a single longest takes it") {
    lay(game, blue, middle, 6);
    CHECK(game.settlement(white, north[5]).state.longest_road == blue);
  }
  SUBCASE("nobody holds it while two others tie") {
    lay(game, blue, middle, 6);
    lay(game, orange, south, 6);
    CHECK_FALSE(game.settlement(white, north[5]).state.longest_road);
    lay(game, blue, middle, 7);
    CHECK(game.state.longest_road == blue);
  }
  SUBCASE("nobody holds it below five") {
    CHECK_FALSE(game.settlement(white, north[4]).state.longest_road);
  }
}

TEST_CASE("C19 Longest Road is judged afresh without a holder who resigns") {
  Scene game{classic::game()};
  lay(game, red, north, 8);
  lay(game, blue, middle, 5);
  CHECK(game.play(red, Resign{}).state.longest_road == blue);
}

}  // namespace
}  // namespace hexhold::test
