// The box, the landings, and playing together.

#include <set>

#include "tests/rules/escape/scenes.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace escape;

// Along the north coast, from west to east, and the corner inland from the bay.
constexpr Name cape = "0,-2,N", bay = "1,-3,S", next_cape = "1,-2,N", inland = "0,-1,N";

Scene& land(Scene& game, Seat seat, Name first, Name middle, Name second) {
  return game.play(seat, BuildSettlement{game.corner(first)})
      .play(seat, BuildRoad{game.edge(first, middle)})
      .play(seat, BuildRoad{game.edge(middle, second)});
}

int distance(const Island& island, Corners from, Corners to) {
  int edges = 0;
  for (; !from.meets(to); ++edges) from |= island.neighbours_of(from);
  return edges;
}

/// Calls `visit` with each position in which the waiting seat has finished its landing.
template <class Visit>
void each_landing(const State& state, Seat seat, const Visit& visit) {
  if (state[seat].settlements.size() == 2 && !waiting(state).has(seat)) {
    visit(state);
    return;
  }
  const Moves moves = legal_moves(state, seat);
  if (moves.empty()) FAIL("a landing is stuck");
  for (const Move& move : moves) {
    State next = state;
    Chance none{Draws{}};
    apply_legal(next, seat, move, none);
    each_landing(next, seat, visit);
  }
}

/// Tries every way to land for `seat` and those after it. Only the settlements matter to them.
void land_everyone(const State& state, Seat seat, std::set<std::uint64_t>& seen) {
  if (index(seat) + 1 == state.players.size()) {
    if (legal_moves(state, seat).empty()) FAIL("the last seat has nowhere to land");
    return;
  }
  each_landing(state, seat, [&](const State& landed) {
    std::uint64_t key = 0;
    for (const Corner corner : landed.buildings()) key |= std::uint64_t{1} << index(corner);
    if (seen.insert(key).second) land_everyone(landed, landed.after(seat), seen);
  });
}

/// Red and blue stand on opposite corners of the middle hex, one road short of meeting.
Scene neighbours() {
  Scene game = escape_scene();
  game.settlement(red, top).roads(red, {top, upper_right});
  game.settlement(blue, bottom).roads(blue, {bottom, lower_right});
  return game;
}

Scene joined() { return neighbours().roads(red, {upper_right, lower_right}); }

TEST_CASE("E1 the starship replaces the desert, and the robber, knights and monopolies are gone") {
  const Scene game{escape::game(), {.opening = true, .dealt = true}};
  CHECK(game.state.board.of(starship).size() == 1);
  CHECK(game.state.board.of(Terrain::desert).empty());
  CHECK(game.state.board.numbered().size() == 18);
  CHECK_FALSE(game.state.board.robber);
  CHECK(game.state.deck.total() == 9);
  CHECK(game.state.deck[Card::knight] == 0);
  CHECK(game.state.deck[Card::monopoly] == 0);
}

TEST_CASE("E1 there are no points and no awards") {
  Scene game = escape_scene();
  game.city(red, top).cards(red, {Card::market});
  game.roads(red, {top, upper_right, lower_right, bottom, lower_left, upper_left});
  CHECK(game.points(red) == 0);
  CHECK_FALSE(game.state.longest_road);
  CHECK_FALSE(game.view(red).points_to_win);
}

TEST_CASE("E1 a board from outside needs one starship and a corner for the Horseman") {
  Scene game = escape_scene({.opening = true, .dealt = true});
  const auto fault = [&] {
    return escape::game()
        .board_fault(game.state.setup, game.state.board)
        .value_or(BoardFault{})
        .english();
  };
  CHECK(fault().empty());

  SUBCASE("two starships") {
    game.tile("1,0", starship);
    CHECK(fault() == "there must be exactly one starship");
  }
  SUBCASE("a Horseman on a side of the sea") {
    game.state.board.extra = EscapeBoard{"3,-2"};
    CHECK(fault() == "the Horseman must start on a corner hex of the sea");
  }
  SUBCASE("no Horseman") {
    game.state.board.extra = {};
    CHECK(fault() == "the Horseman must start on a corner hex of the sea");
  }
}

TEST_CASE("E2 a seat lands on the coast, with two roads in a row and a settlement at their end") {
  Scene game = escape_scene({.opening = true});
  CHECK(game.listed<BuildSettlement>(red).size() == 30);
  CHECK(game.refuses(red, BuildSettlement{game.corner(inland)}) == "bad_spot");

  game.play(red, BuildSettlement{game.corner(cape)});
  game.play(red, BuildRoad{game.edge(cape, bay)});
  CHECK(game.refuses(red, BuildRoad{game.edge("0,-2,NW")}) == "bad_spot");
  CHECK(game.listed<BuildRoad>(red).size() == 2);

  game.play(red, BuildRoad{game.edge(bay, inland)});
  CHECK(game[red].settlements == Corners{game.corner(cape), game.corner(inland)});
  CHECK(game[red].roads.size() == 2);
}

TEST_CASE("E2 the seats land once each, in order, and then the first turn begins") {
  Scene game = escape_scene({.seats = 4, .opening = true});
  for (const Seat seat : {red, blue, orange, white}) {
    CHECK(game.waiting() == Seats{seat});
    while (game.waiting().has(seat)) game.play(seat, default_move(game.state, seat).value());
    CHECK(game[seat].settlements.size() == 2);
  }
  CHECK(game.offers(red, Roll{}));
}

TEST_CASE("E3 both settlements lie 4 edges from the others', or 3 with four players") {
  for (const auto& [seats, least] : {std::pair{3, 4}, std::pair{4, 3}}) {
    Scene game = escape_scene({.seats = seats, .opening = true});
    land(game, red, cape, bay, inland);

    int nearest = 99;
    each_landing(game.state, blue, [&](const State& state) {
      nearest = std::min(nearest,
                         distance(*state.island, state[red].settlements, state[blue].settlements));
    });
    CHECK(nearest == least);
  }
}

TEST_CASE("E3 every landing that is begun can be finished, and leaves room for all later seats") {
  for (const int seats : {3, 4}) {
    std::set<std::uint64_t> seen;
    land_everyone(escape_scene({.seats = seats, .opening = true}).state, red, seen);
    CHECK(seen.size() > 1000);
  }
}

TEST_CASE("E4 the starting cards come from the inland settlement") {
  Scene game = escape_scene({.opening = true});
  game.tile("0,-2", Terrain::forest, 5).tile("1,-2", Terrain::hills, 6);
  game.tile("0,-1", Terrain::fields, 8);
  land(game, red, cape, bay, inland);
  CHECK(game.hand(red) == Goods{.lumber = 1, .brick = 1, .grain = 1});
  CHECK(game.waiting() == Seats{blue});
}

TEST_CASE("E4 with both settlements on the coast, the player picks one") {
  Scene game = escape_scene({.opening = true});
  game.tile("0,-2", Terrain::forest, 5).tile("1,-2", Terrain::hills, 6);
  land(game, red, cape, bay, next_cape);
  CHECK(game.hand(red).empty());
  CHECK(game.listed<TakeStartingCards>(red).size() == 2);
  CHECK(game.refuses(red, TakeStartingCards{game.corner(bay)}) == "bad_spot");

  game.play(red, TakeStartingCards{game.corner(next_cape)});
  CHECK(game.hand(red) == Goods{.brick = 1});
}

TEST_CASE("E5 two players are connected when their pieces meet at a corner") {
  Scene game = neighbours();
  game.hand(red, {.lumber = 1, .brick = 1}).roll_nothing(red);
  CHECK(escape_view(game).teams == Teams{{red}, {blue}, {orange}});

  game.play(red, BuildRoad{game.edge(upper_right, lower_right)});
  CHECK(escape_view(game).teams == Teams{{red, blue}, {orange}});
  REQUIRE(game.seen<NetworksJoined>().size() == 1);
  CHECK(game.seen<NetworksJoined>()[0].seats == Seats{red, blue});
  CHECK(game.play(red, EndTurn{}).seen<NetworksJoined>().empty());
}

TEST_CASE("E5 a connection carries through a third player and past their building") {
  Scene game = joined();
  game.roads(orange, {bottom, "-1,2,N"}).hand(red, {.ore = 1}).roll_nothing(red);
  CHECK(game.offers(red, GiveCard{orange, Good::ore}));
}

TEST_CASE("E6 a player builds roads and settlements from a team-mate's pieces, once joined") {
  const auto ready = [](Scene game) {
    game.roads(blue, {bottom, "-1,2,N", "-1,1,S"});
    return game.hand(red, Goods::of_each_resource(1)).roll_nothing(red);
  };
  const Scene apart = ready(neighbours());
  const BuildRoad past_building{apart.edge(bottom, lower_left)};
  const BuildSettlement on_their_road{apart.corner("-1,1,S")};
  CHECK_FALSE(apart.offers(red, past_building));
  CHECK_FALSE(apart.offers(red, on_their_road));

  const Scene together = ready(joined());
  CHECK(together.offers(red, past_building));
  CHECK(together.offers(red, on_their_road));
  CHECK_FALSE(together.offers(red, BuildSettlement{together.corner("-1,2,N")}));
}

TEST_CASE("E6 Road Building leads on from a team-mate's pieces too") {
  Scene game = joined();
  game.cards(red, {Card::road_building}).play(red, PlayRoadBuilding{});
  CHECK(game.offers(red, BuildRoad{game.edge(bottom, lower_left)}));
}

TEST_CASE("E6 a city still replaces an own settlement") {
  Scene game = joined();
  game.hand(red, {.grain = 2, .ore = 3}).roll_nothing(red);
  CHECK(game.offers(red, BuildCity{game.corner(top)}));
  CHECK_FALSE(game.offers(red, BuildCity{game.corner(bottom)}));
}

TEST_CASE("E7 a player gives three cards in all on their own turn, after the roll") {
  Scene game = joined();
  game.roads(orange, {bottom, lower_left});
  game.hand(red, {.wool = 4, .ore = 1}).hand(blue, {.grain = 1});
  CHECK(game.refuses(red, GiveCard{blue, Good::wool}) == "roll_first");

  game.roll_nothing(red);
  CHECK(game.refuses(blue, GiveCard{red, Good::grain}) == "not_your_turn");
  CHECK(game.refuses(red, GiveCard{blue, Good::brick}) == "bad_gift");
  CHECK(game.refuses(red, GiveCard{red, Good::wool}) == "bad_gift");

  game.play(red, GiveCard{blue, Good::wool}).play(red, GiveCard{orange, Good::wool});
  CHECK(escape_view(game).gifts_left == 1);
  game.play(red, GiveCard{blue, Good::ore});
  CHECK(game.seen<CardGiven>().at(0).resource == Good::ore);
  CHECK(game.hand(red) == Goods{.wool = 2});
  CHECK(game.hand(blue) == Goods{.wool = 1, .grain = 1, .ore = 1});
  CHECK(game.refuses(red, GiveCard{blue, Good::wool}) == "gifts_used");

  game.skip_to(blue).roll_nothing(blue);
  CHECK(game.offers(blue, GiveCard{red, Good::grain}));
}

TEST_CASE("E7 nothing is given to a player who is not connected") {
  CHECK(neighbours()
            .hand(red, {.ore = 1})
            .roll_nothing(red)
            .refuses(red, GiveCard{blue, Good::ore}) == "not_connected");
  CHECK(
      joined().hand(red, {.ore = 1}).roll_nothing(red).refuses(red, GiveCard{orange, Good::ore}) ==
      "bad_gift");
}

TEST_CASE("E7 there is no other trade between players") {
  Scene game = joined();
  game.hand(red, {.ore = 1}).hand(blue, {.wool = 1}).roll_nothing(red);
  CHECK(game.refuses(red, OfferTrade{{.ore = 1}, {.wool = 1}}) == "gifts_only");
  CHECK(game.refuses(blue, OfferTrade{{.wool = 1}, {.ore = 1}}) == "gifts_only");
}

TEST_CASE("E17 hands are open to all seats, unless that is switched off") {
  for (const int open : {1, 0}) {
    Scene game = escape_scene({.options = {{open_hands, open}}});
    game.hand(red, {.wool = 1, .grain = 1, .ore = 1}).roll_nothing(red);
    game.play(red, BuyCard{}, {Card::library});

    CHECK(game.view(red).hands[index(red)].has_value());
    CHECK(game.view(blue).hands[index(red)].has_value() == (open == 1));
    CHECK(game.seen<CardBought>(blue).at(0).card.has_value() == (open == 1));
    CHECK_FALSE(game.view(std::nullopt).hands[index(red)].has_value());
  }
  CHECK(Setup{escape::game(), 3}.has(open_hands));
}

}  // namespace
}  // namespace hexhold::test
