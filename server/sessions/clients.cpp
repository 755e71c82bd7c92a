#include "server/sessions/clients.hpp"

#include <algorithm>

namespace hexhold::server {

std::int64_t Roster::count_of(storage::PlayerId player) const {
  return std::ranges::count(clients_, player, [](const Client* one) { return one->player.id; });
}

void Roster::dismiss(storage::PlayerId player) const {
  // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order): any order will do
  for (Client* client : clients_) {
    if (client->player.id != player) continue;
    client->leave_room();
    client->refuse(
        {.code = "erased", .message = "Whoever runs this server has erased your player."});
    client->socket->close();
  }
}

}  // namespace hexhold::server
