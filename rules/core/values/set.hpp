#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <vector>

namespace hexhold {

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
  static constexpr std::size_t width = sizeof(Bits) * 8;

 public:
  using value_type = Id;
  class Iterator;
  static constexpr std::size_t capacity = width * Words;

  /// A set of the lowest ids alone, which fits one vector register.
  using Narrow = Set<Id, Bits, 2>;

  /// The members that one word holds. Places that lie close together are mostly in one slice, so
  /// looking for them in a wide set is as quick as in a narrow one.
  struct Slice {
    std::size_t word = 0;
    Bits bits = 0;

    /// Calls `act` once for each of its members that is in `set`.
    template <class Act>
    constexpr void for_each_in(const Set& set, Act act) const {
      for (Bits left = set.words_[word] & bits; left != 0; left &= left - 1) act();
    }
  };

  constexpr Set() = default;
  constexpr Set(std::initializer_list<Id> ids) {
    for (const Id id : ids) add(id);
  }
  /// From a set of another width. Members that don't fit are left out.
  template <std::size_t Other>
  constexpr explicit Set(const Set<Id, Bits, Other>& other) {
    for (std::size_t i = 0; i < std::min(Words, Other); ++i) words_[i] = other.words_[i];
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

  constexpr bool has(Id id) const { return ((words_[word(id)] >> (index(id) % width)) & 1U) != 0; }
  constexpr void add(Id id) { words_[word(id)] |= bit(id); }
  /// It has no branch, for a condition that the processor can't predict.
  constexpr void add_if(bool condition, Id id) {
    words_[word(id)] |= static_cast<Bits>(static_cast<Bits>(condition) << (index(id) % width));
  }
  constexpr void remove(Id id) { words_[word(id)] &= static_cast<Bits>(~bit(id)); }

  constexpr bool any() const {
    Bits all = 0;
    for (const Bits bits : words_) all |= bits;
    return all != 0;
  }
  constexpr bool empty() const { return !any(); }
  constexpr bool meets(const Set& other) const { return (*this & other).any(); }
  constexpr int size() const {
    int count = 0;
    for (const Bits bits : words_)
      if (Words == 1 || bits != 0) count += count_bits(bits);
    return count;
  }
  /// Quicker than `size() == 1`.
  constexpr bool has_one() const { return any() && ++begin() == end(); }
  /// The lowest member of a set that is not empty.
  constexpr Id front() const { return *begin(); }
  constexpr Id nth(int position) const { return *std::next(begin(), position); }
  std::vector<Slice> slices() const {
    std::vector<Slice> all;
    for (std::size_t i = 0; i < Words; ++i)
      if (words_[i] != 0) all.push_back({i, words_[i]});
    return all;
  }
  template <class Predicate>
  constexpr Set where(Predicate matches) const {
    Set found;
    for (const Id id : *this)
      if (matches(id)) found.add(id);
    return found;
  }

  constexpr Set& operator|=(const Set& other) { return *this = *this | other; }
  constexpr Set& operator&=(const Set& other) { return *this = *this & other; }
  constexpr Set& operator-=(const Set& other) { return *this = *this - other; }
  friend constexpr Set operator|(const Set& a, const Set& b) {
    return each_word(a, b, [](Bits x, Bits y) { return x | y; });
  }
  friend constexpr Set operator&(const Set& a, const Set& b) {
    return each_word(a, b, [](Bits x, Bits y) { return x & y; });
  }
  friend constexpr Set operator-(const Set& a, const Set& b) {
    return each_word(a, b, [](Bits x, Bits y) { return x & static_cast<Bits>(~y); });
  }
  friend constexpr Set operator-(Set set, Id id) {
    set.remove(id);
    return set;
  }
  /// It is written out because the default one would call memcmp.
  friend constexpr bool operator==(const Set& a, const Set& b) {
    return each_word(a, b, [](Bits x, Bits y) { return x ^ y; }).empty();
  }

  constexpr Iterator begin() const { return Iterator{*this}; }
  constexpr Iterator end() const { return Iterator{}; }

 private:
  template <class, class, std::size_t>
  friend class Set;

  static constexpr std::size_t word(Id id) { return Words == 1 ? 0 : index(id) / width; }
  static constexpr Bits bit(Id id) { return static_cast<Bits>(Bits{1} << (index(id) % width)); }

  template <class Combine>
  static constexpr Set each_word(const Set& a, const Set& b, Combine combine) {
    Set result;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Words; ++i)
      result.words_[i] = static_cast<Bits>(combine(a.words_[i], b.words_[i]));
    return result;
  }

  std::array<Bits, Words> words_{};
};

/// The member that it stands at may be removed from the set. No other change is safe meanwhile,
/// unless the set is a single word.
template <class Id, class Bits, std::size_t Words>
class Set<Id, Bits, Words>::Iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = Id;
  using difference_type = std::ptrdiff_t;
  using pointer = void;
  using reference = Id;

  constexpr Iterator() = default;
  constexpr explicit Iterator(const Set& set) : set_(&set), bits_(set.words_[0]) {
    skip_empty_words();
  }

  constexpr Id operator*() const {
    return static_cast<Id>((word_ * width) + index(std::countr_zero(bits_)));
  }
  constexpr Iterator& operator++() {
    bits_ = static_cast<Bits>(bits_ & (bits_ - 1));
    skip_empty_words();
    return *this;
  }
  constexpr void operator++(int) { ++*this; }
  /// Like any input iterator, it can be compared only with the end.
  constexpr bool operator==(const Iterator& other) const { return bits_ == other.bits_; }

 private:
  constexpr void skip_empty_words() {
    if constexpr (Words > 1)
      while (bits_ == 0 && word_ + 1 < Words) bits_ = set_->words_[++word_];
  }

  const Set* set_ = nullptr;
  Bits bits_ = 0;  ///< what is left of the word being read
  std::size_t word_ = 0;
};

}  // namespace hexhold
