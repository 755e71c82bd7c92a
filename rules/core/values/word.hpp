#pragma once

#include <string_view>

#include "rules/core/values/list.hpp"

namespace hexhold {

/// A short identifier held inline, for names that each game extends: an ending, a thing to buy.
class Word {
 public:
  static constexpr std::size_t capacity = 23;

  constexpr Word() = default;
  constexpr Word(const char* text) : Word(std::string_view{text}) {}
  constexpr explicit Word(std::string_view text) {
    for (const char letter : text) letters_.push_back(letter);
  }

  constexpr operator std::string_view() const { return {letters_.begin(), letters_.size()}; }
  constexpr bool operator==(const Word&) const = default;

 private:
  List<char, capacity> letters_;
};

}  // namespace hexhold
