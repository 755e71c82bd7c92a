#pragma once

#include "server/rooms/directory.hpp"
#include "server/services.hpp"
#include "server/site/relay.hpp"

namespace hexhold::server {

/// What the server sees to by itself, at its start and every minute: old lobbies, the count of open
/// rooms, and the daily backup.
class Caretaker {
 public:
  Caretaker(Services& services, Directory& rooms, Relay& relay);

  /// Does one now, and plans the next.
  void do_round();

 private:
  void tidy_rooms();
  void back_up();

  Services& services_;
  Directory& rooms_;
  Relay& relay_;
  Timer next_round_;
  Clock::time_point next_backup_try_;
};

}  // namespace hexhold::server
