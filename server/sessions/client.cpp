#include "server/sessions/client.hpp"

#include <utility>

#include "server/rooms/room.hpp"

namespace hexhold::server {

void Client::send(const protocol::ServerMessage& message) const {
  if (socket != nullptr) socket->send(protocol::encode(message));
}

void Client::leave_room() {
  if (const auto left = std::exchange(room, nullptr)) left->disconnect(id);
}

}  // namespace hexhold::server
