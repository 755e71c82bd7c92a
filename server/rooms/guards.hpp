#pragma once

#include "rules/core/play.hpp"
#include "storage/tables/players.hpp"

namespace hexhold::server {

/// Who asks a room for something, and how things stand there. Each `require` throws `Refused`.
struct Asker {
  storage::PlayerId player = 0;
  Viewer seat;
  bool is_host = false;
  const State* game = nullptr;  ///< Null in the lobby.
  Seats away;

  Seat require_seat() const;
  void require_host() const;
  void require_lobby() const;
  void require_host_in_lobby() const;
  const State& require_game() const;
  const State& require_running_game() const;
};

}  // namespace hexhold::server
