#pragma once

#include <set>
#include <vector>

#include "rules/core/ids.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// Tells which moves of a game were chosen by whoever had their seat at the end, and not by the
/// timer, a stand-in or an earlier holder.
class OwnMoves {
 public:
  /// `timed_out` has the numbers of the moves that the timer made.
  OwnMoves(storage::Room room, std::set<int> timed_out)
      : room_{std::move(room)}, timed_out_{std::move(timed_out)} {}

  bool has(Seat seat, int move) const;

 private:
  bool had_stand_in(Seat seat, int move) const;

  storage::Room room_;
  std::set<int> timed_out_;
};

}  // namespace hexhold::server
