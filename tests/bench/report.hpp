#pragma once

// The rows of the one table that `make bench` prints.

#include <fmt/core.h>

#include <cstdio>
#include <optional>
#include <string_view>

namespace hexhold::bench {

/// `met` is nothing for a figure that has no target, or whose target is a peer that did not run.
inline void report(std::string_view what, std::string_view measured, std::string_view target = "",
                   std::optional<bool> met = std::nullopt) {
  const char* verdict = met == true ? "met" : "missed";
  fmt::print("| {:58} | {:32} | {:26} | {:6} |\n", what, measured, target, met ? verdict : "");
  static_cast<void>(std::fflush(stdout));
}

}  // namespace hexhold::bench
