#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>

namespace hexhold {

/// A vector of fixed capacity. Unlike Boost's static_vector it is trivially copyable, which is
/// what lets a whole State be copied as bytes.
template <class T, std::size_t Capacity>
class List {
  static_assert(Capacity <= UINT8_MAX);

 public:
  using value_type = T;

  constexpr List() = default;
  constexpr List(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  /// `size` items, each at its default.
  static constexpr List sized(std::size_t size) {
    if (size > Capacity) throw_full();
    List list;
    list.size_ = static_cast<std::uint8_t>(size);
    return list;
  }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return begin() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return begin() + size_; }
  constexpr T& operator[](std::size_t i) { return items_[i]; }
  constexpr const T& operator[](std::size_t i) const { return items_[i]; }
  constexpr const T& front() const { return items_[0]; }
  constexpr T& back() { return items_[size_ - 1U]; }
  constexpr const T& back() const { return items_[size_ - 1U]; }

  constexpr void push_back(const T& item) {
    if (full()) throw_full();
    items_[size_++] = item;
  }
  constexpr void insert(std::size_t position, const T& item) {
    if (full()) throw_full();
    for (std::size_t i = size_++; i > position; --i) items_[i] = items_[i - 1];
    items_[position] = item;
  }
  constexpr void pop_back() { --size_; }
  constexpr void pop_front() {
    std::shift_left(begin(), end(), 1);
    pop_back();
  }
  constexpr void clear() { size_ = 0; }
  constexpr void resize(std::size_t size) {
    while (size_ < size) push_back(T{});
    size_ = static_cast<std::uint8_t>(size);
  }
  template <class Predicate>
  constexpr void erase_if(Predicate unwanted) {
    size_ = static_cast<std::uint8_t>(std::remove_if(begin(), end(), unwanted) - begin());
  }

  constexpr bool operator==(const List& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  /// Out of line, so that its callers stay small enough to be inlined.
  [[noreturn, gnu::noinline]] static void throw_full() {
    throw std::length_error("a List is full");
  }

  std::array<T, Capacity> items_{};
  std::uint8_t size_ = 0;
};

}  // namespace hexhold
