#pragma once

#include <memory>
#include <span>
#include <string>

#include "protocol/wire/server_messages.hpp"
#include "server/identity/secrets.hpp"
#include "server/limits.hpp"
#include "server/net/web_server.hpp"
#include "server/rooms/presence/presence.hpp"
#include "storage/tables/players/players.hpp"

namespace hexhold::server {

class Room;

/// The state of one WebSocket connection. A player has one for each open tab or device.
struct Client {
  ConnectionId id{};
  std::string address;
  /// What its links for other people begin with. If there is none, it uses its own address.
  std::span<const std::string> link_urls;
  Socket* socket = nullptr;    ///< Null once it has closed.
  storage::Player player;      ///< Set by `hello`. A provisional one has a name, but no id.
  std::shared_ptr<Room> room;  ///< A room stays in memory for as long as a client is in it.
  TokenBucket message_rate;
  bool has_said_hello = false;
  bool is_looking = true;  ///< False while its page is hidden.
  Secret token_hash{};     ///< Which of the player's devices it is.

  /// Whether it has only looked around so far, so that no player has been stored for it.
  bool is_provisional() const { return player.id == 0; }
  void send(const protocol::ServerMessage& message) const;
  void leave_room();
};

}  // namespace hexhold::server
