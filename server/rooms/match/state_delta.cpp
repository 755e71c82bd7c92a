#include "server/rooms/match/state_delta.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace hexhold::server {

namespace {

using StateWords = std::array<std::uint64_t, sizeof(State) / sizeof(std::uint64_t)>;
static_assert(sizeof(StateWords) == sizeof(State));

StateWords words_of(const State& state) {
  StateWords words{};
  std::memcpy(words.data(), &state, sizeof(State));
  return words;
}

}  // namespace

StateDelta::StateDelta(const State& from, const State& to) {
  const StateWords old_words = words_of(from);
  const StateWords new_words = words_of(to);
  for (std::size_t i = 0; i < new_words.size(); ++i)
    if (old_words[i] != new_words[i]) changes_.push_back({i, new_words[i]});
}

State StateDelta::applied_to(const State& from) const {
  StateWords words = words_of(from);
  for (const auto& [position, bits] : changes_) words[position] = bits;
  return std::bit_cast<State>(words);
}

}  // namespace hexhold::server
