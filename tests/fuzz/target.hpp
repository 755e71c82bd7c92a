#pragma once

// The functions that libFuzzer calls, and the checks that the targets make. libFuzzer reports any
// exception that escapes from a target.

#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>

#include "rules/core/audit.hpp"
#include "rules/core/chance.hpp"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" {
int LLVMFuzzerTestOneInput(const char* data, std::size_t size);
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size,
                                    unsigned seed);
std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);
}
// NOLINTEND(readability-identifier-naming)

namespace hexhold::test {

inline void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error{"Broken promise: " + promise};
}

/// A refusal goes out as WebSocket text, and a browser hangs up on any that is not UTF-8.
inline void require_sentence(std::string_view refusal) {
  require(!refusal.empty(), "a refusal says why");
  std::ignore = nlohmann::json(refusal).dump();  // It throws at any other bytes.
}

inline void require_valid(const State& state) {
  SeededRandom random{1};
  if (const auto breach = audit(state, random)) throw std::logic_error{*breach};
}

}  // namespace hexhold::test
