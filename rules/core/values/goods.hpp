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
  /// Without the goods that are not cards. Those lie face up, and a 7 takes none of them.
  constexpr Goods only_cards() const {
    return {lumber, brick, wool, grain, ore, paper, cloth, coin};
  }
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

}  // namespace hexhold
