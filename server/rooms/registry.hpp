#pragma once

#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>

#include "server/rooms/daily/uptime.hpp"
#include "server/services.hpp"
#include "storage/tables/players/removal.hpp"

namespace hexhold::server {

class Room;

/// The rooms that are in memory, so that there is never more than one for a code.
class RoomRegistry {
 public:
  explicit RoomRegistry(Services& services)
      : services_{services}, uptime_{services.store.uptime_at_start(), Clock::now()} {}

  /// Finds the room in memory, or makes one. It stays for as long as anyone holds it.
  std::shared_ptr<Room> open(const std::string& code);

  /// Closes or reloads the rooms that the admin or the maintenance has changed in the database.
  void refresh(const storage::AffectedRooms& affected) const;

  /// Has `task` called whenever a room that is not in memory may have work: it has just left, or
  /// has been changed in the database.
  void on_unattended(Task task) { on_unattended_ = std::move(task); }

  const Uptime& uptime() const { return uptime_; }
  Uptime& uptime() { return uptime_; }

  bool has(const std::string& code) const { return rooms_.contains(code); }
  std::int64_t size() const { return std::ssize(rooms_); }
  std::set<std::string> codes() const;
  std::int64_t sockets_in(const std::string& code) const;

 private:
  std::shared_ptr<Room> find(const std::string& code) const;

  Services& services_;
  Uptime uptime_;
  Task on_unattended_;
  std::unordered_map<std::string, std::weak_ptr<Room>> rooms_;
};

}  // namespace hexhold::server
