#pragma once

#include <cstdint>
#include <string>

namespace hexhold::server {

struct SuggestOptions {
  std::string file;  ///< "-" for standard input
  int seat = 0;
  std::string level = "hard";
  std::uint64_t seed = 1;
};

/// Exits as `replay` does, and with 1 too if the seat has no move to make.
int run(const SuggestOptions& options);

}  // namespace hexhold::server
