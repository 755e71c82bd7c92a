// The clock, disasters, and the island's decay.

#include <set>

#include "tests/rules/escape/scenes.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace escape;

constexpr int blight = 1, flood = 2, horseman = 6;

std::string horseman_at(const Scene& game) {
  return std::string{std::string_view{escape_view(game).horseman}};
}

/// Red stands between a forest and hills that both show a 5.
Scene between_fives(const Staging& staging = {}) {
  Scene game = escape_scene(staging);
  game.tile("0,-1", Terrain::forest, 5).tile("1,-1", Terrain::hills, 5).settlement(red, top);
  return game;
}

TEST_CASE("E8 the Horseman starts on any corner of the sea") {
  std::set<std::string> starts;
  for (std::uint64_t seed = 0; seed < 60; ++seed)
    starts.insert(horseman_at(escape_scene({.opening = true, .seed = seed})));
  CHECK(starts == std::set<std::string>{"3,-3", "3,0", "0,3", "-3,3", "-3,0", "0,-3"});
}

TEST_CASE("E8 the Horseman rides one hex clockwise as each turn of the first seat begins") {
  Scene game = escape_scene({.opening = true});
  game.state.board.extra = EscapeBoard{"0,-3"};
  CHECK(horseman_at(game) == "0,-3");

  game.skip_to(red);
  CHECK(game.seen<HorsemanRode>().at(0).round == 1);
  CHECK(horseman_at(game) == "1,-3");
  CHECK(horseman_at(game.skip_to(blue)) == "1,-3");
  CHECK(game.seen<HorsemanRode>().empty());
  CHECK(horseman_at(game.skip_to(red)) == "2,-3");
  CHECK(horseman_at(game.skip_to(red)) == "3,-3");
  CHECK(horseman_at(game.skip_to(red)) == "3,-2");
}

TEST_CASE("E9 on a 7 large hands discard half, and then the disaster die is thrown") {
  Scene game = escape_scene();
  game.hand(red, {.ore = 7}).hand(blue, {.wool = 9}).roll(red, 3, 4);
  CHECK(game.waiting() == Seats{blue});

  game.play(blue, Discard{{.wool = 4}}, {flood});
  CHECK(game.seen<DisasterRolled>().at(0).seat == red);
  CHECK(escape_view(game).disaster == Good::brick);
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("E9 each face of the die names its resource, and replaces the pending disaster") {
  Scene game = escape_scene();
  int die = 0;
  for (const Good resource : {Good::lumber, Good::brick, Good::grain, Good::wool, Good::ore}) {
    game.roll(red, 3, 4, {++die});
    CHECK(escape_view(game).disaster == resource);
    game.skip_to(red);
  }
}

TEST_CASE("E10 the stricken terrain misses one roll, and other terrain with its number produces") {
  Scene game = between_fives();
  game.roll(red, 3, 4, {blight}).skip_to(blue);
  CHECK(escape_view(game).threatened == Hexes{game.hex("0,-1")});

  game.roll(blue, 2, 3);
  CHECK(game.hand(red) == Goods{.brick = 1});
  CHECK(game.seen<DisasterStruck>().at(0).hexes == Hexes{game.hex("0,-1")});

  game.skip_to(orange).roll(orange, 2, 3);
  CHECK(game.hand(red) == Goods{.lumber = 1, .brick = 2});
}

TEST_CASE("E10 a disaster waits for a number of its terrain, and ends though nobody built there") {
  Scene game = between_fives();
  game.tile("0,2", Terrain::forest, 9).roll(red, 3, 4, {blight});
  game.skip_to(blue).roll(blue, 6, 6);
  CHECK(escape_view(game).disaster == Good::lumber);
  game.skip_to(orange).roll(orange, 4, 5);
  CHECK_FALSE(escape_view(game).disaster);
}

TEST_CASE("E10 two hexes of the terrain that share the number are both struck") {
  Scene game = between_fives();
  game.tile("1,-1", Terrain::forest, 5).roll(red, 3, 4, {blight}).skip_to(blue).roll(blue, 2, 3);
  CHECK(game.seen<DisasterStruck>().at(0).hexes.size() == 2);
  CHECK(game.hand(red).empty());
}

TEST_CASE("E10 a disaster never stops trade with the bank") {
  Scene game = between_fives();
  game.hand(red, {.ore = 4}).roll(red, 3, 4, {blight});
  CHECK(game.offers(red, TradeBank{{.ore = 4}, {.lumber = 1}}));
}

TEST_CASE("E10 a collapsed number no longer ends a disaster") {
  Scene game = between_fives({.round = 17});
  game.tile("0,2", Terrain::forest, 9).roll(red, 3, 4, {blight});
  finish_round(game, {2, 3}).roll(red, 2, 3);
  CHECK(escape_view(game).disaster == Good::lumber);
}

TEST_CASE("E11 a 6 moves the Horseman, and lifts the pending disaster") {
  Scene game = between_fives({.round = 4});
  game.roll(red, 3, 4, {blight}).skip_to(blue).roll(blue, 3, 4, {horseman});
  CHECK(game.seen<HorsemanRode>().at(0).round == 5);
  CHECK_FALSE(escape_view(game).disaster);
  CHECK(game.skip_to(red).state.turn.round == 6);
}

TEST_CASE("E11 what belongs to a corner happens once when a disaster takes the Horseman there") {
  Scene game = between_fives({.round = 17});
  game.harbor("0,-2,NW", HarborTrade::any).roll(red, 3, 4, {horseman, 1, 4});
  CHECK(game.seen<HarborsFailed>().size() == 1);
  CHECK(game.state.board.harbors.empty());
  CHECK(game.state.board.showing(5).empty());
  CHECK(finish_round(game).seen<NumberCollapsed>().empty());
}

TEST_CASE("E12 harbours fail in round 18, or 9 with four players, and 4:1 remains") {
  for (const auto& [seats, round] : {std::pair{3, 18}, std::pair{4, 9}}) {
    Scene game = escape_scene({.seats = seats, .round = round - 2});
    game.harbor("0,-2,NW", HarborTrade::ore).settlement(red, "0,-2,N").hand(red, {.ore = 4});
    finish_round(game).roll_nothing(red);
    CHECK(game.offers(red, TradeBank{{.ore = 2}, {.wool = 1}}));

    finish_round(game, {1, 1}).roll_nothing(red);
    CHECK_FALSE(game.offers(red, TradeBank{{.ore = 2}, {.wool = 1}}));
    CHECK(game.offers(red, TradeBank{{.ore = 4}, {.wool = 1}}));
  }
}

TEST_CASE("E13 a number collapses at each corner of the timetable, and nowhere else") {
  const auto collapse_rounds = [](int seats) {
    Scene game = escape_scene({.seats = seats});
    SeededRandom random{1};
    std::vector<int> rounds;
    while (!game.state.outcome) {
      const auto last = static_cast<Seat>(seats - 1);
      game.skip_to(last).roll_nothing(last).events.clear();
      Chance chance{random};
      apply_legal(game.state, last, EndTurn{}, chance, &game.events);
      if (!game.seen<NumberCollapsed>().empty()) rounds.push_back(game.state.turn.round);
    }
    return rounds;
  };
  CHECK(collapse_rounds(3) == std::vector{18, 21, 24, 27, 30, 33});
  CHECK(collapse_rounds(4) == std::vector{9, 12, 15});
}

TEST_CASE("E13 a 7 is rolled again, and the number's hexes stop producing for good") {
  Scene game = between_fives({.round = 17});
  finish_round(game, {3, 4, 6, 1, 2, 3});
  CHECK(game.seen<NumberCollapsed>().at(0).hexes == Hexes{game.hex("0,-1"), game.hex("1,-1")});

  game.roll(red, 2, 3).skip_to(red).roll(red, 2, 3);
  CHECK(game.hand(red).empty());
}

TEST_CASE("E13 a number that has collapsed already stands, and nothing more collapses") {
  Scene game = between_fives({.round = 17});
  finish_round(game, {2, 3}).skip_to(red).skip_to(red);
  const Hexes numbered = game.state.board.numbered();

  finish_round(game, {1, 4});
  CHECK(game.seen<NumberCollapsed>().at(0).hexes.empty());
  CHECK(game.state.board.numbered() == numbered);
  CHECK(escape_view(game).collapsed == Collapses{5});
}

}  // namespace
}  // namespace hexhold::test
