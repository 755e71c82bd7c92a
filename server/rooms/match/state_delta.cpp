#include "server/rooms/match/state_delta.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

namespace hexhold::server {

namespace {

constexpr std::size_t words_in_state = sizeof(State) / sizeof(std::uint64_t);
using StateWords = std::array<std::uint64_t, words_in_state>;

std::uint64_t word_of(const State& state, std::size_t position) {
  std::uint64_t word = 0;
  std::memcpy(&word, reinterpret_cast<const std::byte*>(&state) + (position * sizeof word),
              sizeof word);
  return word;
}

}  // namespace

StateDelta::StateDelta(const State& from, const State& to) {
  for (std::size_t i = 0; i < words_in_state; ++i)
    if (const std::uint64_t word = word_of(to, i); word != word_of(from, i))
      changes_.push_back({i, word});
}

State StateDelta::applied_to(const State& from) const {
  auto words = std::bit_cast<StateWords>(from);
  for (const auto& [position, bits] : changes_) words[position] = bits;
  return std::bit_cast<State>(words);
}

}  // namespace hexhold::server
