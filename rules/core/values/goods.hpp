#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "rules/core/ids.hpp"
#include "rules/reflect/describe.hpp"

namespace hexhold {

/// A small number as the state stores it, in one byte. The rules calculate with `int`.
using Count = std::int8_t;

/// What can change hands: the five resources, and then the goods that other games add.
enum class Good : std::uint8_t { lumber, brick, wool, grain, ore, paper, cloth, coin, missile };
HEXHOLD_ENUM(Good, lumber, brick, wool, grain, ore, paper, cloth, coin, missile)

// This file's lists are made with to_array, or g++ 12 would not fold their items into constants.
inline constexpr auto resources =
    std::to_array({Good::lumber, Good::brick, Good::wool, Good::grain, Good::ore});
inline constexpr auto commodities = std::to_array({Good::paper, Good::cloth, Good::coin});
/// The goods that are held as cards: resources and commodities.
inline constexpr auto card_goods =
    std::to_array({Good::lumber, Good::brick, Good::wool, Good::grain, Good::ore, Good::paper,
                   Good::cloth, Good::coin});
inline constexpr auto all_goods =
    std::to_array({Good::lumber, Good::brick, Good::wool, Good::grain, Good::ore, Good::paper,
                   Good::cloth, Good::coin, Good::missile});

/// A hand, a price, or one side of a trade.
struct Goods {
  Count lumber = 0, brick = 0, wool = 0, grain = 0, ore = 0;
  Count paper = 0, cloth = 0, coin = 0;
  Count missile = 0;

  using Key = Good;
  static constexpr auto fields =
      std::to_array({&Goods::lumber, &Goods::brick, &Goods::wool, &Goods::grain, &Goods::ore,
                     &Goods::paper, &Goods::cloth, &Goods::coin, &Goods::missile});

  static constexpr Goods of(Good good, int count = 1) {
    Goods goods;
    goods.add(good, count);
    return goods;
  }
  static constexpr Goods of_each_resource(Count n) { return {n, n, n, n, n}; }
  static constexpr Goods of_each_commodity(Count n) { return {.paper = n, .cloth = n, .coin = n}; }

  constexpr int operator[](Good good) const { return this->*fields[index(good)]; }
  constexpr void add(Good good, int count) {
    this->*fields[index(good)] = static_cast<Count>((*this)[good] + count);
  }

  constexpr Goods only_resources() const { return {lumber, brick, wool, grain, ore}; }
  /// The cards in a hand. Missiles are none: they lie face up, and a 7 takes none of them.
  constexpr int cards() const { return lumber + brick + wool + grain + ore + paper + cloth + coin; }
  constexpr int total() const { return cards() + missile; }
  bool empty() const { return (std::bit_cast<std::uint64_t>(lanes()) | index(missile)) == 0; }
  bool covers(const Goods& price) const {
    return std::bit_cast<std::uint64_t>(price.lanes() > lanes()) == 0 && missile >= price.missile;
  }
  /// As much of `price` as this hand can pay.
  Goods part_of(const Goods& price) const {
    Goods part;
    for (const Good good : all_goods) part.add(good, std::min((*this)[good], price[good]));
    return part;
  }
  /// Whether this hand contains `part`. Unlike `covers`, it refuses a negative amount.
  bool holds(const Goods& part) const { return part.covers({}) && covers(part); }

  Goods& operator+=(const Goods& other) {
    return set(lanes() + other.lanes(), missile + other.missile);
  }
  Goods& operator-=(const Goods& other) {
    return set(lanes() - other.lanes(), missile - other.missile);
  }
  friend Goods operator+(Goods a, const Goods& b) { return a += b; }
  friend Goods operator-(Goods a, const Goods& b) { return a -= b; }
  constexpr bool operator==(const Goods&) const = default;

 private:
  /// The first eight counts, which the processor can add or compare in one instruction.
  using Lanes [[gnu::vector_size(card_goods.size())]] = Count;

  Lanes lanes() const {
    Lanes counts;
    std::memcpy(&counts, this, sizeof counts);
    return counts;
  }
  Goods& set(Lanes counts, int missiles) {
    std::memcpy(static_cast<void*>(this), &counts, sizeof counts);
    missile = static_cast<Count>(missiles);
    return *this;
  }
};

/// A development card: those of the classic game, and then the ones that other games add.
enum class Card : std::uint8_t {
  knight,
  road_building,
  year_of_plenty,
  monopoly,
  library,
  university,
  market,
  chapel,
  great_hall,
  thermonuclear_missile,
  // The progress cards of Cities & Knights, which has Road Building too.
  alchemist,
  crane,
  engineer,
  inventor,
  irrigation,
  medicine,
  mining,
  printer,
  smith,
  commercial_harbor,
  master_merchant,
  merchant,
  merchant_fleet,
  resource_monopoly,
  trade_monopoly,
  bishop,
  constitution,
  deserter,
  diplomat,
  intrigue,
  saboteur,
  spy,
  warlord,
  wedding
};
HEXHOLD_ENUM(Card, knight, road_building, year_of_plenty, monopoly, library, university, market,
             chapel, great_hall, thermonuclear_missile, alchemist, crane, engineer, inventor,
             irrigation, medicine, mining, printer, smith, commercial_harbor, master_merchant,
             merchant, merchant_fleet, resource_monopoly, trade_monopoly, bishop, constitution,
             deserter, diplomat, intrigue, saboteur, spy, warlord, wedding)

inline constexpr auto point_cards =
    std::to_array({Card::library, Card::university, Card::market, Card::chapel, Card::great_hall});
inline constexpr auto all_cards = [] {
  std::array<Card, index(Card::wedding) + 1> cards{};
  for (std::size_t i = 0; i < cards.size(); ++i) cards[i] = static_cast<Card>(i);
  return cards;
}();

/// A pile of development cards, with no order.
struct Cards {
  std::array<Count, all_cards.size()> counts{};

  using Key = Card;

  constexpr int operator[](Card card) const { return counts[index(card)]; }
  constexpr void add(Card card, int count) {
    counts[index(card)] = static_cast<Count>((*this)[card] + count);
  }
  constexpr int total() const {
    int sum = 0;
    for (const Count count : counts) sum += count;
    return sum;
  }
  constexpr int points() const {
    int sum = 0;
    for (const Card card : point_cards) sum += (*this)[card];
    return sum;
  }
  constexpr Cards& operator+=(const Cards& other) {
    for (const Card card : all_cards) add(card, other[card]);
    return *this;
  }
  constexpr Cards& operator-=(const Cards& other) {
    for (const Card card : all_cards) add(card, -other[card]);
    return *this;
  }
  constexpr bool operator==(const Cards&) const = default;
};

}  // namespace hexhold
