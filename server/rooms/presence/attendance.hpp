#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "server/net/loop.hpp"
#include "storage/tables/players/players.hpp"

namespace hexhold::server {

/// Who is away. That is a player who has been disconnected for the grace period, or has not said
/// within it that they are still here, or whose time has run out twice running. None of it is
/// stored, so after a restart everyone starts afresh.
class Attendance {
 public:
  explicit Attendance(Clock::duration grace) : grace_{grace} {}

  /// Starts the grace period of those who are disconnected or were asked, and ends the others'.
  void update(std::vector<storage::PlayerId> disconnected, Clock::time_point now);

  /// Forgets all that has happened.
  void clear() { *this = Attendance{grace_}; }

  void ask(storage::PlayerId player) { asked_.insert(player); }
  void note_time_out(storage::PlayerId player) { ++time_outs_running_[player]; }
  /// The player has done something, which answers the question and clears their time-outs.
  void note_activity(storage::PlayerId player);

  /// Whether everyone is connected, has answered, and made their last move in time.
  bool is_blank() const {
    return away_from_.empty() && time_outs_running_.empty() && asked_.empty();
  }
  bool is_asked(storage::PlayerId player) const { return asked_.contains(player); }
  /// As of the last `update`.
  bool is_away(std::optional<storage::PlayerId> player) const;
  /// When the next grace period ends.
  std::optional<Clock::time_point> deadline() const;

 private:
  Clock::duration grace_;
  Clock::time_point updated_at_;
  std::map<storage::PlayerId, Clock::time_point> away_from_;
  std::map<storage::PlayerId, int> time_outs_running_;
  std::set<storage::PlayerId> asked_;
};

}  // namespace hexhold::server
