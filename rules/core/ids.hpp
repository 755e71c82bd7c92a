#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace hexhold {

// Indices with types of their own, so that a corner is never passed for an edge.
enum class Seat : std::uint8_t {};
enum class Hex : std::uint8_t {};
enum class Corner : std::uint8_t {};
enum class Edge : std::uint8_t {};

inline constexpr std::size_t max_seats = 6;
inline constexpr std::size_t max_hexes = 30;

template <class Id>
constexpr std::size_t index(Id id) {
  return static_cast<std::size_t>(id);
}

/// Counts without a loop. On baseline x86-64, std::popcount is a slower call into a library.
constexpr int count_bits(std::uint64_t bits) {
  bits -= (bits >> 1U) & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
  bits = (bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU;
  return static_cast<int>((bits * 0x0101010101010101U) >> 56U);
}

/// A set of seats or places, one bit each. It iterates in rising order.
template <class Id, class Bits, std::size_t Words = 1>
class Set {
  static_assert(Words <= 2);
  static constexpr std::size_t width = sizeof(Bits) * 8;

 public:
  using value_type = Id;
  class Iterator;

  constexpr Set() = default;
  constexpr Set(std::initializer_list<Id> ids) {
    for (const Id id : ids) add(id);
  }
  /// The ids from 0 up to `count`, which is left out.
  static constexpr Set first(std::size_t count) {
    Set set;
    for (Bits& bits : set.words_) {
      bits = static_cast<Bits>(count < width ? (Bits{1} << count) - 1 : ~Bits{0});
      count -= std::min(count, width);
    }
    return set;
  }

  constexpr bool has(Id id) const { return (words_[word(id)] & bit(id)) != 0; }
  constexpr void add(Id id) { words_[word(id)] |= bit(id); }
  constexpr void remove(Id id) { words_[word(id)] &= static_cast<Bits>(~bit(id)); }

  constexpr bool any() const {
    Bits all = 0;
    for (const Bits bits : words_) all |= bits;
    return all != 0;
  }
  constexpr bool empty() const { return !any(); }
  constexpr bool meets(Set other) const { return (*this & other).any(); }
  constexpr int size() const {
    // The usual island's corners fit in the first word.
    const bool has_more = Words > 1 && words_.back() != 0;
    return count_bits(words_[0]) + (has_more ? count_bits(words_.back()) : 0);
  }
  /// The lowest member of a set that is not empty.
  constexpr Id front() const { return *begin(); }
  constexpr Id nth(int position) const { return *std::next(begin(), position); }

  constexpr Set& operator|=(Set other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr Set& operator&=(Set other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr Set& operator-=(Set other) {
    for (std::size_t i = 0; i < Words; ++i) words_[i] &= static_cast<Bits>(~other.words_[i]);
    return *this;
  }
  friend constexpr Set operator|(Set a, Set b) { return a |= b; }
  friend constexpr Set operator&(Set a, Set b) { return a &= b; }
  friend constexpr Set operator-(Set a, Set b) { return a -= b; }
  friend constexpr Set operator-(Set set, Id id) {
    set.remove(id);
    return set;
  }
  /// It is written out because the default one would call memcmp.
  constexpr bool operator==(const Set& other) const {
    Bits differing = 0;
    for (std::size_t i = 0; i < Words; ++i) differing |= words_[i] ^ other.words_[i];
    return differing == 0;
  }

  constexpr Iterator begin() const { return Iterator{*this}; }
  constexpr Iterator end() const { return Iterator{}; }

 private:
  static constexpr std::size_t word(Id id) { return Words == 1 ? 0 : index(id) / width; }
  static constexpr Bits bit(Id id) { return static_cast<Bits>(Bits{1} << (index(id) % width)); }
  static constexpr Bits without_lowest(Bits bits) { return static_cast<Bits>(bits & (bits - 1)); }

  std::array<Bits, Words> words_{};
};

template <class Id, class Bits, std::size_t Words>
class Set<Id, Bits, Words>::Iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = Id;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = Id;

  constexpr Iterator() = default;
  constexpr explicit Iterator(Set set)
      : bits_(set.words_[0]), later_(Words > 1 ? set.words_.back() : 0) {
    enter_second_word();
  }

  constexpr Id operator*() const { return static_cast<Id>(base_ + std::countr_zero(bits_)); }
  constexpr Iterator& operator++() {
    bits_ = without_lowest(bits_);
    enter_second_word();
    return *this;
  }
  constexpr void operator++(int) { ++*this; }
  /// Like any input iterator, it can be compared only with the end.
  constexpr bool operator==(const Iterator& other) const { return bits_ == other.bits_; }

 private:
  constexpr void enter_second_word() {
    if (Words == 1 || bits_ != 0) return;
    bits_ = std::exchange(later_, 0);
    base_ = width;
  }

  Bits bits_ = 0;   ///< what is left of the word being read
  Bits later_ = 0;  ///< the second word, while the first is being read
  int base_ = 0;
};

using Seats = Set<Seat, std::uint8_t>;
using Hexes = Set<Hex, std::uint32_t>;
using Corners = Set<Corner, std::uint64_t, 2>;
using Edges = Set<Edge, std::uint64_t, 2>;

}  // namespace hexhold
