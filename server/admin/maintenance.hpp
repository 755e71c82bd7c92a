#pragma once

#include "server/async/dispatcher.hpp"
#include "server/rooms/directory.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// What the server sees to by itself, at its start and every minute: old lobbies, the count of open
/// rooms, and the daily backup.
class Maintenance {
 public:
  Maintenance(Services& services, RoomRegistry& rooms, Relay& relay);

  /// Does one now, and plans the next.
  void do_round();

 private:
  void tidy_rooms();
  void back_up();

  Services& services_;
  RoomRegistry& rooms_;
  Relay& relay_;
  Timer next_round_;
  Clock::time_point next_backup_try_;
};

}  // namespace hexhold::server
