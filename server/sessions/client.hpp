#pragma once

#include <memory>
#include <optional>
#include <string>

#include "protocol/wire/messages.hpp"
#include "server/counters.hpp"
#include "server/limits.hpp"
#include "server/net/web_server.hpp"
#include "server/refusal.hpp"
#include "storage/tables/players.hpp"

namespace hexhold::server {

class Room;

/// One connection, as rooms see it. A player may have several.
struct Client {
  Counters& counters;
  std::string address;
  Socket* socket = nullptr;  ///< Null once it has closed.
  storage::Player player;    ///< Set by `hello`.
  std::shared_ptr<Room> room;
  TokenBucket chat;

  void send(const protocol::ServerMessage& message) const;
  void send_text(std::string encoded) const;
  void refuse(const protocol::out::Error& error) const;
  void leave_room();
};

/// One message, while it is being dealt with. The client's next message is read when the request
/// is destroyed, however long it waited and however it ended: that keeps messages in order.
class Request {
 public:
  explicit Request(std::shared_ptr<Client> client) : client_{std::move(client)} {}
  ~Request();
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;

  Client& client() const { return *client_; }

  /// Runs `work`, and answers with an error if it throws.
  void attempt(const Task& work) const;
  void refuse(const Refused& refusal) const;

  /// The client's own name for the message, which every answer repeats.
  std::optional<std::string> id;

 private:
  std::shared_ptr<Client> client_;
};

using RequestPtr = std::shared_ptr<const Request>;

/// A `failed` callback for the store: it logs the reason and refuses the request.
std::function<void(const std::string&)> refuse_unstored(RequestPtr request);

}  // namespace hexhold::server
