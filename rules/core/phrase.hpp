#pragma once

#include <array>
#include <bit>
#include <string_view>
#include <vector>

namespace hexhold {

/// A sentence or label that players read. Clients translate it by its key, so a released key keeps
/// its meaning. Each `{}` in the English marks a gap for an argument.
struct Phrase {
  std::string_view key;
  std::string_view english;
};

/// Every phrase of a table, which is a struct whose fields are all of the type Phrase. The schema
/// lists the keys this way, so there is no second list to forget a phrase in.
template <class Table>
std::vector<Phrase> phrases_in(const Table& table) {
  const auto phrases = std::bit_cast<std::array<Phrase, sizeof(Table) / sizeof(Phrase)>>(table);
  return {phrases.begin(), phrases.end()};
}

}  // namespace hexhold
