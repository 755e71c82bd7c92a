#include "rules/cities_knights/cities_knights.hpp"

#include <set>

#include "bots/tuning/local_game.hpp"
#include "bots/tuning/options.hpp"
#include "rules/cities_knights/actions.hpp"
#include "tests/bots/choice.hpp"

namespace hexhold::test {
namespace {

namespace ck = cities_knights;

/// Red is about to roll. Everyone has a city, and red a road from it.
class Barony : public Scene {
 public:
  Barony() : Scene(ck::game(), {.seats = 3, .round = 5}) {
    city(red, "0,0,N").roads(red, {"0,0,N", "1,-1,S"});
    city(blue, "-2,2,S").roads(blue, {"-2,2,S", "-2,3,N"}).city(orange, "0,-2,N");
  }

  ck::ExpansionState& expansion() { return part_of<ck::ExpansionState>(state.parts); }

  Barony& knight(Seat seat, Name at, bool active, Count strength = ck::basic) {
    set([&](Play& play) { ck::put_knight(play, seat, {corner(at), strength, active}); });
    return *this;
  }
  Barony& after_roll() {
    play(red, classic::Roll{}, {1, 2, EventFace::barbarians});
    return *this;
  }
  /// Lets red's bot move until it would end its turn.
  void play_turn(Level level) {
    SeededRandom random{1};
    for (;;) {
      const Seat seat = waiting().front();
      const Move move = bots::choose(state, seat, level, {}, random);
      if (move.is<classic::EndTurn>()) return;
      Chance chance{random};
      REQUIRE_FALSE(apply(state, seat, move, chance));
      state.offers.clear();
    }
  }
};

TEST_CASE("a bot that would lose its city pays the bank for grain to feed its knight") {
  for (const Level level : {Level::normal, Level::hard}) {
    Barony game;
    game.knight(red, "1,-1,S", false).knight(blue, "-2,3,N", true).after_roll();
    game.expansion().barbarians = ck::barbarian_steps - 1;
    game.hand(red, {.lumber = 4});
    game.play_turn(level);
    CHECK(ck::defence_of(game.state, red) == 1);
  }
}

TEST_CASE("a bot puts off a city to build and feed a knight only when the barbarians are near") {
  for (const bool are_near : {true, false}) {
    Barony game;
    game.knight(blue, "-2,3,N", true).after_roll().settlement(red, "2,0,S");
    game.expansion().barbarians = are_near ? ck::barbarian_steps - 1 : 0;
    game.hand(red, {.wool = 1, .grain = 2, .ore = 3});
    game.play_turn(Level::normal);
    CHECK(ck::defence_of(game.state, red) == (are_near ? 1 : 0));
    CHECK(game[red].cities.size() == (are_near ? 1 : 2));
  }
}

TEST_CASE("a bot trades for the commodity that wins it a metropolis") {
  Barony game;
  game.after_roll().hand(red, {.brick = 4, .cloth = 3});
  game.expansion()[red].levels[index(ck::Track::trade)] = 3;
  game.play_turn(Level::normal);
  CHECK(ck::metropolises_of(game.state, red) == 1);
}

TEST_CASE("an Alchemist names the number that pays most, and is kept while none pays much") {
  Barony game;
  game.tile("0,0", Terrain::mountains, 4).tile("0,-1", Terrain::hills, 9);
  game.cards(red, {Card::alchemist});
  CHECK(choice(game, red) == classic::Roll{});

  game.tile("1,-1", Terrain::fields, 4);
  const Move move = choice(game, red);
  REQUIRE(move.is<ck::PlayAlchemist>());
  CHECK(move.as<ck::PlayAlchemist>().dice[0] + move.as<ck::PlayAlchemist>().dice[1] == 4);
}

TEST_CASE("an Inventor brings a good number to the bot's own hex") {
  Barony game;
  game.tile("0,0", Terrain::mountains, 11).tile("-2,2", Terrain::fields, 9);
  game.tile("2,0", Terrain::hills, 10);
  game.after_roll().cards(red, {Card::inventor});
  CHECK(choice(game, red) == ck::PlayInventor{{game.hex("0,0"), game.hex("-2,2")}});
}

TEST_CASE("a bot sees what a Deserter gains, though its rival has to answer first") {
  Barony game;
  game.knight(blue, "-2,3,N", true, ck::strong).after_roll().cards(red, {Card::deserter});
  game.play_turn(Level::normal);
  CHECK(ck::defence_of(game.state, red) == ck::strong);
}

TEST_CASE("a Merchant Fleet waits for cards that the bot can spare") {
  Barony game;
  game.after_roll().cards(red, {Card::merchant_fleet});
  CHECK(choice(game, red) == classic::EndTurn{});
  CHECK(choice(game.hand(red, {.wool = 6}), red) == ck::PlayMerchantFleet{Good::wool});
}

TEST_CASE("a bot gives a commodity that it can't use for the last card of a city") {
  Barony game;
  game.after_roll().settlement(blue, "2,0,S").hand(red, {.ore = 1});
  game.hand(blue, {.grain = 2, .ore = 2, .coin = 1});
  game.expansion()[blue].levels[index(ck::Track::politics)] = 3;
  game.play(red, classic::OfferTrade{{.ore = 1}, {.coin = 1}});
  CHECK(choice(game, blue).is<classic::AcceptTrade>());
}

TEST_CASE("normal bots finish Cities & Knights, on the island and at sea, and play every card") {
  const bots::TuningOptions options{.maps = {"none", "none", "new_shores", "none", "fog"}};
  std::set<Card> played;
  SeededRandom random{1};
  for (int number = 0; number < 10; ++number) {
    const Setup setup = bots::setup_for(ck::game(), 3 + (number % 4), options, number);
    bots::LocalGame local{setup, setup.game->deal(setup, random)};
    const State& state = local.state();
    while (!state.outcome && state.turn.round <= 80) {
      const Seat seat = bots::next_to_move(state, state.playing).value();
      const Move move = bots::choose(state, seat, Level::normal, local.memory(), random);
      Chance chance{random};
      REQUIRE_FALSE(local.play(seat, move, chance));
      for (const AddressedEvent& addressed : local.events())
        if (const auto* event = addressed.event.get_if<classic::CardPlayed>())
          played.insert(event->card);
    }
    CHECK(state.outcome);
  }
  for (const Card card : all_cards) {
    INFO(reflection::words<Card>[index(card)]);
    if (!ck::is_point_card(card)) CHECK(played.contains(card) == (ck::progress_cards()[card] > 0));
  }
}

}  // namespace
}  // namespace hexhold::test
