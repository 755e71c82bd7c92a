#pragma once

#include <optional>

#include "rules/core/state.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// For whom the server passes in the special building phase. No hidden card has a say in it (G1).
struct AutomaticPasses {
  Seats always;                    ///< They have asked for it.
  bool if_short_of_cards = false;  ///< For anyone, by the setting `auto_pass`.

  /// The seat to pass for in this position, if any. One that has just spent its cards is left to
  /// pass for itself while it is the `undoer`, since the pass would end its chance to undo.
  std::optional<Seat> due(const State& state, std::optional<Seat> undoer) const;
};

AutomaticPasses automatic_passes(const storage::Room& room);

}  // namespace hexhold::server
