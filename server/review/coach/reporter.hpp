#pragma once

#include <vector>

#include "bots/coach/coach.hpp"
#include "protocol/wire/api/coach.hpp"
#include "server/review/coach/own_moves.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {

/// Writes each seat's report, as it is shown a game move by move.
class Reporter {
 public:
  Reporter(int seats, OwnMoves own_moves);

  /// Judges the move that `playback` has just made. It must be shown every move, in order.
  void note_move(const Playback& playback);
  /// `chances` are by position and seat.
  std::vector<protocol::SeatReport> finish(const std::vector<std::vector<int>>& chances) const;

 private:
  void note_luck(const Playback& playback);
  void note_decision(const Playback& playback, const bots::Verdict& verdict);

  OwnMoves own_moves_;
  bots::Memory memory_;
  std::vector<protocol::SeatReport> reports_;
  bots::Chances luck_{};
  Seats judged_in_opening_;
  std::size_t opening_moves_ = 0;
};

}  // namespace hexhold::server
