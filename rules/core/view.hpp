#pragma once

#include "rules/core/play.hpp"

namespace hexhold {

/// Where a seat's victory points come from.
struct Score {
  int settlements = 0, cities = 0, longest_road = 0, largest_army = 0;
  int cards = 0;  ///< point cards, the only hidden part
  int other = 0;  ///< the sum of a game's own ways to score

  int shown() const { return settlements + cities + longest_road + largest_army + other; }
  int total() const { return shown() + cards; }
};
HEXHOLD_DATA(Score, (settlements, cities, longest_road, largest_army, cards, other))

/// One part of Score::other, for a game in which that has several.
struct NamedPoints {
  Word name;
  int points = 0;
};
HEXHOLD_DATA(NamedPoints, (name, points))

struct Supply {
  int roads = 0, settlements = 0, cities = 0;
};
HEXHOLD_DATA(Supply, (roads, settlements, cities))

/// The ways to pay for one thing; any one will do.
using Prices = List<Goods, 4>;

struct PriceTag {
  Word item;  ///< "road", "settlement", "city", "card", or a game's own
  Prices ways;
};
HEXHOLD_DATA(PriceTag, (item, ways))

/// How many resources of its owner's choice each building gets.
struct Picks {
  Count settlement = 0, city = 0;
};
HEXHOLD_DATA(Picks, (settlement, city))

/// What a hex of one terrain pays each building beside it when its number is rolled.
struct Yield {
  Terrain terrain{};
  Goods settlement, city;
  std::optional<Picks> picks;

  const Goods& to_building(bool is_city) const { return is_city ? city : settlement; }
  /// The sum for some buildings, all of which stand beside the hex.
  Goods to(const Corners& settlements, const Corners& cities) const {
    Goods sum;
    for (const Corner corner : settlements | cities) sum += to_building(cities.has(corner));
    return sum;
  }
  int picks_to(const Corners& settlements, const Corners& cities) const {
    return picks ? (picks->settlement * settlements.size()) + (picks->city * cities.size()) : 0;
  }
};
HEXHOLD_DATA(Yield, (terrain, settlement, city, picks))

/// One for each terrain that pays anything.
using Yields = List<Yield, reflection::words<Terrain>.size()>;

/// How many cards buy one at each kind of harbour.
struct HarborRates {
  Count lumber = 0, brick = 0, wool = 0, grain = 0, ore = 0, any = 0;

  constexpr int operator[](HarborTrade trade) const {
    return std::array{lumber, brick, wool, grain, ore, any}[index(trade)];
  }
};
HEXHOLD_DATA(HarborRates, (lumber, brick, wool, grain, ore, any))

/// What everyone knows about a seat.
struct PlayerView {
  int resource_cards = 0;
  int development_cards = 0;
  int points = 0;  ///< without hidden ones
  int knights = 0;
  int road_length = 0;
  Cards played;
  Edges roads;
  Corners settlements, cities;
  Supply supply;
  std::optional<int> discard_limit;  ///< left out where nobody discards
  Goods rates;                       ///< how many of each kind buy one card from the bank
  List<PriceTag, 8> prices;
  bool out = false;
  std::optional<int> gold;  ///< those of `points` that were found; left out where none can be
  std::optional<List<NamedPoints, 5>> named_points;

  void add_named_points(const NamedPoints& part) {
    if (!named_points) named_points.emplace();
    named_points->push_back(part);
  }
};
HEXHOLD_DATA(PlayerView,
             (resource_cards, development_cards, points, knights, road_length, played, roads,
              settlements, cities, supply, discard_limit, rates, prices, out, gold, named_points))

/// The part of another seat's hand that a card lets a seat look at.
struct Glimpse {
  Seat seat{};  ///< whose hand it is
  std::optional<Goods> resources;
  std::optional<Cards> cards;
};
HEXHOLD_DATA(Glimpse, (seat, resources, cards))

/// A seat's secrets.
struct HandView {
  Goods resources;
  Cards cards;
  Cards fresh;     ///< those of `cards` that were bought this turn
  int points = 0;  ///< hidden ones included
  Score score;
  std::optional<Seats> seen_by;  ///< left out once everyone may see it
  std::optional<Glimpse> shown;
};
HEXHOLD_DATA(HandView, (resources, cards, fresh, points, score, seen_by, shown))

/// By seat. A hand is left out for a viewer who may not see it.
using HandViews = List<std::optional<HandView>, max_seats>;

struct View {
  Board board;
  List<PlayerView, max_seats> players;
  HandViews hands;
  Goods bank;
  int deck = 0;
  std::optional<Seat> longest_road, largest_army;
  std::optional<int> points_to_win;
  Turn turn;
  RollCounts rolls;
  Seats waiting;
  Step step;  ///< what the game waits for; left out once it is over
  Offers offers;
  ViewExtra extra;
  ViewParts parts;
  std::optional<Outcome> outcome;

  // These never change during a game. Views that were stored by an older hexhold lack them.
  std::optional<Yields> yields;
  std::optional<HarborRates> harbor_rates;
};
HEXHOLD_DATA(View,
             (board, players, hands, bank, deck, longest_road, largest_army, points_to_win, turn,
              rolls, waiting, step, offers, extra, parts, outcome, yields, harbor_rates))

// The secrecy filter: all that a viewer is sent of a live game passes through these functions.

/// The position with every hand in it, each marked with who may see it.
View full_view(const State& state);
/// A full view without the hands that `viewer` may not see. It needs no rules.
View seen_by(View view, Viewer viewer);
/// The hands are the only part of a view that differs between viewers.
HandViews seen_by(HandViews hands, Viewer viewer);
bool may_see(Viewer viewer, const std::optional<HandView>& hand);
std::vector<Event> seen_by(const AddressedEvents& events, Viewer viewer);
/// The goods that a move's events moved, in order, and face down where `viewer` may not see them.
std::vector<Transfer> transfers_seen_by(const AddressedEvents& events, Viewer viewer);

/// By seat, the resource cards that someone has seen enter a hand and not leave it.
using Counted = std::array<Goods, max_seats>;

/// A position that looks like `state` to `viewer`, with all that it can't see dealt again.
State redraw_secrets(const State& state, Viewer viewer, Random& random,
                     const Counted& counted = {});

}  // namespace hexhold
