#pragma once

#include <cstddef>

namespace hexhold::protocol {

struct MessageLimits {
  std::size_t bytes = 4096;
  /// Deep nesting would overflow the stack when the tree is copied, compared or dumped.
  int depth = 16;
};

}  // namespace hexhold::protocol
