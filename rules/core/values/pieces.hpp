#pragma once

#include <concepts>

namespace hexhold {

/// The places of one kind of piece. It reads like the Set `Places`, and keeps count of its members,
/// because the score is asked for after every step and counting a wide set is slow.
template <class Places>
class Pieces {
 public:
  using value_type = typename Places::value_type;

  /// It is a template so that `pieces = {}` is not ambiguous.
  template <std::same_as<Places> Plain>
  constexpr Pieces& operator=(const Plain& places) {
    places_ = places;
    size_ = places.size();
    return *this;
  }
  constexpr operator const Places&() const { return places_; }

  constexpr int size() const { return size_; }
  constexpr bool any() const { return size_ > 0; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool has(value_type place) const { return places_.has(place); }
  constexpr bool meets(const Places& other) const { return places_.meets(other); }
  constexpr value_type front() const { return places_.front(); }
  constexpr auto begin() const { return places_.begin(); }
  constexpr auto end() const { return places_.end(); }

  constexpr void add(value_type place) {
    size_ += has(place) ? 0 : 1;
    places_.add(place);
  }
  constexpr void remove(value_type place) {
    size_ -= has(place) ? 1 : 0;
    places_.remove(place);
  }
  constexpr Pieces& operator-=(const Places& other) { return *this = places_ - other; }

 private:
  Places places_;
  int size_ = 0;
};

}  // namespace hexhold
