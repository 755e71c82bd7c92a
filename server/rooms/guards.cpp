#include "server/rooms/guards.hpp"

#include "server/refusal.hpp"

namespace hexhold::server {

Seat Asker::require_seat() const {
  if (!seat) throw Refused{"not_seated", "You are watching, so you cannot do that."};
  return *seat;
}

void Asker::require_host() const {
  if (!is_host) throw Refused{"not_host", "Only the host can do that."};
}

void Asker::require_lobby() const {
  if (game != nullptr) throw Refused{"already_started", "The game has started already."};
}

void Asker::require_host_in_lobby() const {
  require_host();
  require_lobby();
}

const State& Asker::require_game() const {
  if (game == nullptr) throw Refused{"not_started", "The game has not started yet."};
  return *game;
}

const State& Asker::require_running_game() const {
  if (require_game().outcome) throw Refused{"game_over", "The game is over."};
  return *game;
}

}  // namespace hexhold::server
