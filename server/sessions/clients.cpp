#include "server/sessions/clients.hpp"

namespace hexhold::server {

void Clients::add(Client& client) {
  client.id = ConnectionId{++last_id_};
  by_id_.emplace(client.id, &client);
}

Client* Clients::find(ConnectionId id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second;
}

std::vector<Client*> Clients::of_player(storage::PlayerId player) const {
  std::vector<Client*> found;
  for (const auto& [id, client] : by_id_)
    if (client->player.id == player) found.push_back(client);
  return found;
}

}  // namespace hexhold::server
