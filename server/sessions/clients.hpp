#pragma once

#include <cstdint>
#include <unordered_set>

#include "server/sessions/client.hpp"

namespace hexhold::server {

/// Every open WebSocket, in a room or not.
class Roster {
 public:
  void add(Client& client) { clients_.insert(&client); }
  void remove(Client& client) { clients_.erase(&client); }

  std::int64_t size() const { return std::ssize(clients_); }
  std::int64_t count_of(storage::PlayerId player) const;

  /// Tells an erased player's devices so, and closes their sockets.
  void dismiss(storage::PlayerId player) const;

 private:
  std::unordered_set<Client*> clients_;
};

}  // namespace hexhold::server
