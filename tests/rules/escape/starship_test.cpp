// Stocking the starship, its two cards, and the ends of the game.

#include "tests/rules/escape/scenes.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace escape;

constexpr Name above = "1,-2,S", far_above = "0,-1,N";

/// Red has a city beside the starship, and has stocked these resources.
Scene stocked_with(std::initializer_list<Good> cargo) {
  Scene game = escape_scene();
  game.city(red, top).roll_nothing(red);
  for (const Good resource : cargo)
    game.hand(red, Goods::of(resource, 8)).play(red, StockShip{resource});
  return game;
}

TEST_CASE("E14 stocking needs a city beside the starship") {
  Scene game = escape_scene();
  game.settlement(red, top).city(red, far_above).roads(red, {top, above, far_above});
  game.hand(red, {.wool = 8, .grain = 2, .ore = 3}).roll_nothing(red);
  CHECK(game.refuses(red, StockShip{Good::wool}) == "no_ship_city");

  game.play(red, BuildCity{game.corner(top)}).play(red, StockShip{Good::wool});
  CHECK(game.hand(red).empty());
  CHECK(game.state.bank[Good::wool] == 19);
  CHECK(game.seen<ShipStocked>().at(0).resource == Good::wool);
  CHECK(escape_view(game).stocked == Resources{Good::wool});
}

TEST_CASE("E14 a settlement joined to a team-mate's city by anybody's roads will do") {
  Scene game = escape_scene();
  game.city(blue, top).settlement(red, far_above).roads(red, {far_above, above});
  game.hand(red, {.ore = 8}).roll_nothing(red);
  CHECK(game.refuses(red, StockShip{Good::ore}) == "not_connected");

  game.roads(orange, {above, top});
  CHECK(game.offers(red, StockShip{Good::ore}));
  CHECK(escape_view(game).docked == Seats{red, blue});
}

TEST_CASE("E14 a hold takes 8 cards of one resource, once") {
  Scene game = stocked_with({Good::ore});
  game.hand(red, {.lumber = 7, .brick = 1, .ore = 8});
  CHECK(game.refuses(red, StockShip{Good::ore}) == "cannot_pay");
  CHECK_FALSE(game.offers(red, StockShip{Good::lumber}));

  game.hand(red, {.lumber = 9}).play(red, StockShip{Good::lumber});
  CHECK(game.hand(red) == Goods{.lumber = 1});
}

TEST_CASE("E14 the starship is stocked on the player's own turn, after the roll") {
  Scene game = escape_scene();
  game.city(red, top).city(blue, bottom).hand(red, {.ore = 8}).hand(blue, {.wool = 8});
  CHECK(game.refuses(red, StockShip{Good::ore}) == "roll_first");
  CHECK(game.roll_nothing(red).refuses(blue, StockShip{Good::wool}) == "not_your_turn");
}

TEST_CASE("E15 the Library and the University are played at any time of the holder's turn") {
  Scene game = escape_scene();
  game.settlement(red, top).cards(red, {Card::library, Card::year_of_plenty});
  game.hand(red, {.wool = 1});
  CHECK(game.refuses(red, PlayUniversity{}) == "no_card");

  game.play(red, PlayLibrary{}).roll_nothing(red);
  game.play(red, PlayYearOfPlenty{{.grain = 1, .ore = 1}});
  game.play(red, BuyCard{}, {Card::university}).play(red, PlayUniversity{});
  CHECK(game[red].played[Card::library] == 1);
  CHECK(game[red].played[Card::university] == 1);
  CHECK(game[red].cards.total() == 0);
}

TEST_CASE("E15 they wait for their holder's turn, and the other point cards do nothing") {
  Scene game = escape_scene();
  game.cards(blue, {Card::library}).cards(red, {Card::market, Card::chapel, Card::great_hall});
  CHECK(game.refuses(blue, PlayLibrary{}) == "not_your_turn");
  CHECK(legal_moves(game.roll_nothing(red).state, red) == Moves{EndTurn{}});
}

TEST_CASE("E16 all win the moment that the last hold is stocked") {
  Scene game = stocked_with({Good::lumber, Good::brick, Good::wool, Good::grain});
  game.cards(red, {Card::library, Card::university});
  CHECK(game.play(red, PlayLibrary{}).play(red, PlayUniversity{}).ending().empty());

  game.hand(red, {.ore = 8}).play(red, StockShip{Good::ore});
  CHECK(game.ending() == "escaped");
  CHECK(game.winners() == Seats{red, blue, orange});
}

TEST_CASE("E16 a full starship waits until both cards are played, by anybody") {
  Scene game = stocked_with({Good::lumber, Good::brick, Good::wool, Good::grain, Good::ore});
  game.cards(red, {Card::library}).cards(blue, {Card::university});
  CHECK(game.play(red, PlayLibrary{}).skip_to(blue).ending().empty());
  CHECK(game.play(blue, PlayUniversity{}).ending() == "escaped");
}

TEST_CASE("E16 all lose when round 35 is over, or 17 with four players") {
  for (const auto& [seats, last] : {std::pair{3, 35}, std::pair{4, 17}}) {
    Scene game = escape_scene({.seats = seats, .round = last - 1});
    CHECK(finish_round(game).ending().empty());
    CHECK(finish_round(game).ending() == "out_of_time");
    CHECK(game.winners().empty());
  }
}

TEST_CASE("E16 a disaster can take the Horseman's last step") {
  CHECK(escape_scene({.round = 35}).roll(red, 3, 4, {6}).ending() == "out_of_time");
}

TEST_CASE("C19 in Escape, one resignation loses the game for all") {
  for (const bool opening : {true, false}) {
    Scene game = escape_scene({.opening = opening});
    CHECK(game.play(blue, Resign{}).ending() == "crew_resigned");
    CHECK(game.winners().empty());
  }
}

}  // namespace
}  // namespace hexhold::test
