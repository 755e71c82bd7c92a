#pragma once

#include <vector>

#include "bots/win_chances.hpp"
#include "protocol/wire/api/review.hpp"
#include "server/review/coach/reporter.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {

/// Works out each seat's chance to win through a game, and its report, a few moves at a time. The
/// same record always gets the same analysis.
class Analyzer {
 public:
  /// The version of the estimate. Raise it when the results change, so that stored ones are redone.
  static constexpr int method = 6;

  /// The record must be playable.
  Analyzer(protocol::Record record, OwnMoves own_moves);
  Analyzer(const Analyzer&) = delete;
  Analyzer& operator=(const Analyzer&) = delete;

  /// Analyses up to this many more moves. Returns false once none is left.
  bool work(int moves);
  int percent() const;
  /// The `Analysis` as JSON.
  std::string finish() const;

 private:
  /// Each seat's chance after the last move, in thousandths.
  std::vector<int> rate();
  void note_swing();
  protocol::SwingCause cause_of(const protocol::Swing& swing);

  protocol::Record record_;
  Playback playback_;
  bots::ChanceEstimator estimator_;
  std::vector<std::vector<int>> chances_;
  std::vector<protocol::Swing> biggest_;
  Reporter reporter_;
};

}  // namespace hexhold::server
