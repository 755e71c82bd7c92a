#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/rooms/registry.hpp"
#include "server/services.hpp"
#include "storage/tables/games/schedules.hpp"

namespace hexhold::server {

/// Keeps daily games going while nobody is in their rooms. It opens a room whose stored schedule
/// has fallen due, and lets go of it once the game waits for people again. A room that is in memory
/// looks after itself. It also stores the uptime at intervals.
///
/// It has one timer, and no state for a game that is merely waiting.
class Scheduler {
 public:
  /// It begins once the loop runs, and ends at the signal to stop.
  Scheduler(Services& services, RoomRegistry& rooms);
  ~Scheduler();
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

 private:
  struct OpenedRoom {
    std::shared_ptr<Room> room;
    Clock::time_point until;
  };
  struct Backoff {
    Clock::duration delay{};
    Clock::time_point until;
  };

  /// Has `check` run at that time, or sooner.
  void check_by(Clock::time_point time);
  void check();
  void act_on(const storage::DueRooms& due);

  void open(const std::string& code);
  void release(const std::string& code, bool has_caught_up);
  void release_overlong(Clock::time_point now);

  void store_uptime();
  void stop();

  Services& services_;
  RoomRegistry& rooms_;
  Timer timer_;
  std::optional<Clock::time_point> next_check_;
  bool is_checking_ = false;
  bool must_check_again_ = false;
  bool is_stopped_ = false;

  std::map<std::string, OpenedRoom> opened_;
  std::map<std::string, Backoff> failed_;

  Clock::time_point next_heartbeat_;
  std::int64_t safe_uptime_ = 0;  ///< Until this reading, the server could store a move.
};

}  // namespace hexhold::server
