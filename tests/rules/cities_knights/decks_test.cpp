#include <map>

#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

/// Whether the next roll, of this face and a red 1, could draw `card`.
bool could_draw(const Province& game, EventFace face, Card card) {
  State state = game.state;
  Chance chance{Draws{1, 2, face, card}};
  try {
    return !apply(state, state.turn.seat, Roll{}, chance);
  } catch (const BadChance&) {
    return false;
  }
}

TEST_CASE("K38 each deck has 18 cards") {
  const Province game;
  for (const Track track : tracks) CHECK(game.deck_size(track) == 18);
  const std::map<Card, int> not_twice{{Card::engineer, 1},     {Card::printer, 1},
                                      {Card::merchant, 6},     {Card::resource_monopoly, 4},
                                      {Card::constitution, 1}, {Card::spy, 3}};
  int kinds = 0;
  for (const Card card : all_cards) {
    if (game.state.deck[card] == 0) continue;
    ++kinds;
    CHECK(game.state.deck[card] == (not_twice.contains(card) ? not_twice.at(card) : 2));
  }
  CHECK(kinds == 25);
}

TEST_CASE("K38 used cards go under the deck, and come back in that order") {
  Province game = after_roll();
  game.cards(red, {Card::merchant_fleet, Card::trade_monopoly, Card::merchant, Card::merchant,
                   Card::spy, Card::spy});
  game.deck({Card::master_merchant});
  game.play(red, DiscardProgress{Card::trade_monopoly}).play(red, PlayMerchantFleet{Good::ore});
  CHECK(game.deck_size(trade) == 3);

  game.level(blue, trade, 1);
  const std::array order{Card::master_merchant, Card::trade_monopoly, Card::merchant_fleet};
  for (const Card next : order) {
    game.skip_to(blue);
    for (const Card card : order) CHECK(could_draw(game, EventFace::trade, card) == (card == next));
    CHECK(game.roll(1, 2, EventFace::trade, {next})[blue].cards[next] == 1);
  }
  CHECK(game.deck_size(trade) == 0);
}

TEST_CASE("K39 a player draws if the red die is at most their level plus 1") {
  const std::array highest_red{0, 2, 3, 4, 5, 6};
  for (int level = 0; level <= 5; ++level) {
    for (int red_die = 1; red_die <= 6; ++red_die) {
      Province game;
      if (level >= 4) game.metropolis(blue, a4, politics);
      game.level(blue, politics, level).level(orange, trade, 3);
      const bool draws = red_die <= highest_red.at(static_cast<std::size_t>(level));
      game.roll(red_die, 7 - red_die, EventFace::politics, draws ? Draws{Card::spy} : Draws{});
      CHECK(game[blue].cards.total() == (draws ? 1 : 0));
    }
  }
}

TEST_CASE("K39 draws go in turn order, from that track's deck, until it is empty") {
  Province game;
  game.level(red, trade, 1).level(blue, trade, 1).level(white, trade, 1).skip_to(orange);
  game.deck({Card::merchant, Card::merchant_fleet, Card::spy});
  CHECK_FALSE(could_draw(game, EventFace::trade, Card::spy));
  game.roll(1, 2, EventFace::trade, {Card::merchant, Card::merchant_fleet});
  CHECK(game[white].cards[Card::merchant] == 1);
  CHECK(game[red].cards[Card::merchant_fleet] == 1);
  CHECK(game[blue].cards.total() == 0);
}

TEST_CASE("K39 everyone draws before a win is judged") {
  Province game;
  game.defender_points(red, 12).level(red, science, 1).level(blue, science, 1);
  game.roll(1, 2, EventFace::science, {Card::printer, Card::crane});
  CHECK(game.winners() == Seats{red});
  CHECK(game[blue].cards[Card::crane] == 1);
}

TEST_CASE("K40 a point card is shown at once, on anyone's turn, and is never in the hand") {
  Province game;
  game.level(blue, science, 1).cards(blue, {Card::spy, Card::spy, Card::crane, Card::crane});
  CHECK(game.roll(1, 2, EventFace::science, {Card::printer}).is_free(red));
  CHECK(game.seen<ProgressDrawn>().at(0).card == Card::printer);
  const PlayerView seen = game.view(std::nullopt).players[index(blue)];
  CHECK(seen.points == 1);
  CHECK(seen.development_cards == 4);
  CHECK(game.deck_size(science) == 15);
}

TEST_CASE("K41 any number of cards are played after the own roll, new ones too") {
  Province game;
  game.settlement(red, a4).level(red, trade, 1).cards(blue, {Card::merchant_fleet});
  game.cards(red, {Card::merchant, Card::road_building, Card::alchemist});
  CHECK(legal_moves(game.state, red).size() == 1 + 36);

  game.hand(blue, {.ore = 8}).roll(1, 6, EventFace::trade, {Card::merchant_fleet});
  CHECK(legal_moves(game.state, red).empty());
  game.time_out(blue);
  CHECK_FALSE(game.can<PlayAlchemist>(red));
  CHECK_FALSE(game.can<PlayMerchantFleet>(blue));
  game.play(red, PlayMerchantFleet{Good::ore}).play(red, PlayRoadBuilding{});
  CHECK_FALSE(game.time_out(red).can<PlayMerchant>(red));
  CHECK(game.time_out(red).play(red, PlayMerchant{game.hex("0,0")})[red].cards.total() == 1);
}

TEST_CASE("K41 Road Building can be played on the turn that it is drawn, and twice") {
  Province game;
  game.settlement(red, a4).level(red, science, 1).cards(red, {Card::road_building});
  game.roll(1, 2, EventFace::science, {Card::road_building});
  for (int i = 0; i < 2; ++i) game.play(red, PlayRoadBuilding{}).time_out(red).time_out(red);
  CHECK(game[red].roads.size() == 4);
  CHECK(game.deck_size(science) == 18);
}

TEST_CASE("K42 a fifth card is discarded at once on another's turn, and by the end of the own") {
  Province game;
  game.cards(red, {Card::merchant_fleet, Card::merchant, Card::merchant, Card::merchant});
  game.cards(blue, {Card::crane, Card::crane, Card::smith, Card::smith});
  game.cards(orange, {Card::mining, Card::mining, Card::medicine, Card::medicine});
  for (const Seat seat : game.state.seats()) game.level(seat, politics, 1);
  game.roll(1, 2, EventFace::politics, {Card::spy, Card::bishop, Card::wedding, Card::warlord});
  CHECK(game.waiting() == Seats{blue, orange});
  CHECK(game.listed<DiscardProgress>(blue).size() == 3);
  game.play(orange, DiscardProgress{Card::wedding}).play(blue, DiscardProgress{Card::crane});
  CHECK(game.is_free(red));
  CHECK_FALSE(game.offers(red, EndTurn{}));

  SUBCASE("played") { game.play(red, PlayMerchantFleet{Good::ore}); }
  SUBCASE("discarded") { game.play(red, DiscardProgress{Card::spy}); }
  SUBCASE("by a timer") { game.time_out(red); }
  CHECK(game[red].cards.total() == 4);
  CHECK(game.offers(red, EndTurn{}));
  CHECK_FALSE(game.can<DiscardProgress>(red));
}

TEST_CASE("K43 no card is played that would plainly do nothing") {
  for (const Card card : all_cards) {
    Province game = after_roll();
    if (game.state.deck[card] == 0 || is_point_card(card)) continue;
    INFO(std::string{reflection::words<Card>[index(card)]});
    const std::size_t without = legal_moves(game.state, red).size();
    const std::size_t with = legal_moves(game.cards(red, {card}).state, red).size();
    CHECK(with - without == (card == Card::merchant_fleet ? 8 : 0));
  }
}

TEST_CASE("K43 a card that finds nothing in a hidden hand is spent") {
  Province game = after_roll();
  game.hand(blue, {.wool = 1}).cards(red, {Card::resource_monopoly, Card::trade_monopoly});
  game.play(red, PlayResourceMonopoly{Good::ore}).play(red, PlayTradeMonopoly{Good::coin});
  CHECK(game[red].cards.total() == 0);
  CHECK(game.hand(red).empty());
}

}  // namespace
}  // namespace hexhold::test::province
