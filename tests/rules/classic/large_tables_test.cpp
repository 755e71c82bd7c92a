// Seven and eight players.

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

Scene table_of(int seats, options::ExtraBuilding kind) {
  return Scene{classic::game(),
               {.seats = seats, .options = {{options::extra_building, static_cast<int>(kind)}}}};
}

TEST_CASE("C20 seven or eight players use a hexagon of 37 hexes") {
  using enum Terrain;
  for (int deal = 0; deal < 16; ++deal) {
    const Staging staging{.seats = 7 + (deal % 2),
                          .options = {{options::layout, deal / 2 % 4}},
                          .dealt = true,
                          .seed = index(deal)};
    const State state = Scene{classic::game(), staging}.state;
    const Board& board = state.board;
    const Island& island = *state.island;
    INFO("deal ", deal);

    CHECK(island.hexes().size() == 37);
    CHECK(island.shore_of(island.hexes()).size() == 18);
    for (const Terrain terrain : {forest, hills, pasture, fields, mountains})
      CHECK(board.of(terrain).size() == 7);
    CHECK(board.of(desert).size() == 2);
    CHECK(board.of(desert).has(board.robber.value()));

    std::vector<int> numbers;
    for (int number = 2; number <= 12; ++number) numbers.push_back(board.showing(number).size());
    CHECK(numbers == std::vector{2, 4, 4, 4, 4, 0, 4, 4, 4, 3, 2});
    const Hexes reds = board.showing(6) | board.showing(8);
    for (const Hex hex : reds) CHECK_FALSE(island[hex].neighbours.meets(reds));

    std::vector<int> harbors(index(HarborTrade::any) + 1);
    for (const Harbor& harbor : board.harbors) ++harbors[index(harbor.trade)];
    CHECK(harbors == std::vector{1, 1, 2, 1, 1, 6});
  }
}

TEST_CASE("C20 the number of players alone decides the bank and the deck") {
  constexpr int clover = 4;
  REQUIRE(options::map_choices[clover].key == "clover");
  for (const int map : {0, clover}) {
    const auto dealt_for = [&](int seats) {
      return Scene{classic::game(), {.seats = seats, .options = {{options::map, map}}}}.state;
    };
    CHECK(dealt_for(6).bank == Goods::of_each_resource(24));
    CHECK(dealt_for(6).deck == Cards{{20, 3, 3, 3, 1, 1, 1, 1, 1}});
    for (const int seats : {7, 8}) {
      CHECK(dealt_for(seats).bank == Goods::of_each_resource(29));
      CHECK(dealt_for(seats).deck == Cards{{26, 4, 4, 4, 1, 1, 1, 1, 1}});
    }
  }
}

TEST_CASE("C20 all the others get their special building") {
  Scene game = table_of(8, options::ExtraBuilding::special_phase);
  game.roll_nothing(red).play(red, EndTurn{});
  for (const Seat seat : {blue, orange, white, green, purple, black, pink}) {
    CHECK(acting_at(game.state, Moment::special_phase) == seat);
    game.play(seat, EndTurn{});
  }
  CHECK(game.offers(blue, Roll{}));
}

TEST_CASE("C20 the paired player is the fourth to the left while seven or more play") {
  Scene game = table_of(8, options::ExtraBuilding::paired);
  const auto partner = [&] {
    return acting_at(game.roll_nothing(red).play(red, EndTurn{}).state, Moment::paired);
  };
  SUBCASE("eight") { CHECK(partner() == green); }
  SUBCASE("seven") {
    game.play(blue, Resign{});
    CHECK(partner() == purple);
  }
  SUBCASE("six") {
    game.play(black, Resign{}).play(pink, Resign{});
    CHECK(partner() == white);
  }
}

}  // namespace
}  // namespace hexhold::test
