#pragma once

#include <map>

namespace hexhold::bots {

/// Corrects a game's network for the chances to win that the review shows. The figures are fitted
/// to the results of games, and need fitting again when the network is retrained.
struct Calibration {
  /// A straight line through log odds.
  struct Line {
    double slope = 1, offset = 0;
  };

  /// The power to which each rival's share of the win is raised. Below 1, it doubts the leader.
  double sharpness = 1;
  /// It corrects the chance that the game is won at all, by a rival or by the team.
  Line any_win;
  std::map<int, Line> any_win_by_seats;  ///< for the numbers of seats that need another line
};

}  // namespace hexhold::bots
