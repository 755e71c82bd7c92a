#include "server/rooms/presence/attendance.hpp"

#include <algorithm>

namespace hexhold::server {

void Attendance::update(const std::vector<storage::PlayerId>& absent, Clock::time_point now) {
  updated_at_ = now;
  std::erase_if(away_from_,
                [&](const auto& entry) { return std::ranges::count(absent, entry.first) == 0; });
  for (const storage::PlayerId player : absent) away_from_.try_emplace(player, now + grace_);
}

bool Attendance::is_away(std::optional<storage::PlayerId> player) const {
  const auto found = player ? away_from_.find(*player) : away_from_.end();
  return found != away_from_.end() && found->second <= updated_at_;
}

std::optional<Clock::time_point> Attendance::deadline() const {
  std::optional<Clock::time_point> first;
  for (const auto& [player, from] : away_from_)
    if (from > updated_at_) first = earliest(first, from);
  return first;
}

}  // namespace hexhold::server
