#pragma once

#include <cstdint>
#include <vector>

#include "rules/core/state.hpp"

namespace hexhold::server {

/// What turns one position into another. A State is mostly room for larger games, and a move
/// changes a few dozen of its bytes, so a room keeps these for undo in place of whole positions.
class StateDelta {
 public:
  StateDelta(const State& from, const State& to);

  /// `from` must be a copy of the position that the delta was made from.
  State applied_to(const State& from) const;

 private:
  struct ChangedWord {
    std::size_t position;
    std::uint64_t bits;
  };

  std::vector<ChangedWord> changes_;
};

}  // namespace hexhold::server
