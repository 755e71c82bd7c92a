#pragma once

#include "server/rooms/registry.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// The server's periodic jobs. It deletes old lobbies, counts the open rooms, ends deserted games,
/// and makes the daily backup.
class Maintenance {
 public:
  Maintenance(Services& services, RoomRegistry& rooms);

  /// Runs the jobs now, and again every minute.
  void run();

 private:
  Continuation<Done> expire_and_count_rooms();
  void run_job(Continuation<Done> job, const char* failure_message);

  Services& services_;
  RoomRegistry& rooms_;
  Timer next_run_;
  Clock::time_point next_backup_try_;
};

}  // namespace hexhold::server
