#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>

#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// Remembers which finished games today's rules can play, because finding out means playing the
/// whole game. Any thread may use it.
class PlayableGames {
 public:
  std::optional<bool> find(storage::RoomId room) const {
    const std::scoped_lock lock{mutex_};
    const auto found = verdicts_.find(room);
    return found == verdicts_.end() ? std::nullopt : std::optional{found->second};
  }

  void note(storage::RoomId room, bool is_playable) {
    const std::scoped_lock lock{mutex_};
    if (verdicts_.size() >= most_remembered) verdicts_.clear();
    verdicts_[room] = is_playable;
  }

 private:
  static constexpr std::size_t most_remembered = 10'000;

  mutable std::mutex mutex_;
  std::unordered_map<storage::RoomId, bool> verdicts_;
};

}  // namespace hexhold::server
