#pragma once

#include <map>
#include <optional>
#include <vector>

#include "server/net/loop.hpp"
#include "storage/tables/players.hpp"

namespace hexhold::server {

/// Who has been gone for longer than the grace period. It is not stored, so after a restart
/// everyone has the whole period again.
class Attendance {
 public:
  explicit Attendance(Clock::duration grace) : grace_{grace} {}

  /// Notes who is missing now. Everyone else counts as present.
  void update(const std::vector<storage::PlayerId>& absent, Clock::time_point now);

  /// As of the last `update`.
  bool is_away(std::optional<storage::PlayerId> player) const;
  /// When the next absent player's grace period ends.
  std::optional<Clock::time_point> deadline() const;

 private:
  Clock::duration grace_;
  Clock::time_point updated_at_;
  std::map<storage::PlayerId, Clock::time_point> away_from_;
};

}  // namespace hexhold::server
