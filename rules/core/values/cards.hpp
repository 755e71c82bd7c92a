#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "rules/core/values/goods.hpp"

namespace hexhold {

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
  /// It reads eight counts at a time, because the engine asks after every step.
  bool empty() const {
    std::uint64_t all = 0;
    std::uint64_t word = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < counts.size(); i += sizeof word) {
      std::memcpy(&word, &counts[std::min(i, counts.size() - sizeof word)], sizeof word);
      all |= word;
    }
    return all == 0;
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
