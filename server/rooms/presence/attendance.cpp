#include "server/rooms/presence/attendance.hpp"

#include <algorithm>
#include <utility>

namespace hexhold::server {

namespace {

constexpr int time_outs_until_away = 2;

}  // namespace

void Attendance::update(std::vector<storage::PlayerId> disconnected, Clock::time_point now) {
  std::vector<storage::PlayerId> missing = std::move(disconnected);
  missing.insert(missing.end(), asked_.begin(), asked_.end());

  updated_at_ = now;
  std::erase_if(away_from_,
                [&](const auto& entry) { return std::ranges::count(missing, entry.first) == 0; });
  for (const storage::PlayerId player : missing) away_from_.try_emplace(player, now + grace_);
}

void Attendance::note_activity(storage::PlayerId player) {
  asked_.erase(player);
  time_outs_running_.erase(player);
}

bool Attendance::is_away(std::optional<storage::PlayerId> player) const {
  if (!player) return false;
  const auto time_outs = time_outs_running_.find(*player);
  const auto grace = away_from_.find(*player);
  return (time_outs != time_outs_running_.end() && time_outs->second >= time_outs_until_away) ||
         (grace != away_from_.end() && grace->second <= updated_at_);
}

std::optional<Clock::time_point> Attendance::deadline() const {
  std::optional<Clock::time_point> first;
  for (const auto& [player, from] : away_from_)
    if (from > updated_at_) first = earliest(first, from);
  return first;
}

}  // namespace hexhold::server
