#pragma once

#include <algorithm>
#include <optional>

#include "rules/core/board/board.hpp"

// Terrains and harbours, as a map's file spells them.
namespace hexhold::maps {

template <class Enum>
Word word_for(Enum value) {
  return Word{reflection::words<Enum>[index(value)]};
}

template <class Enum>
std::optional<Enum> enumerator_named(const Word& word) {
  const auto& words = reflection::words<Enum>;
  const auto found = std::ranges::find(words, std::string_view{word});
  if (found == words.end()) return std::nullopt;
  return static_cast<Enum>(found - words.begin());
}

}  // namespace hexhold::maps
