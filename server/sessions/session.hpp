#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "protocol/wire/client_messages.hpp"
#include "server/net/web_server.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/table.hpp"
#include "server/services.hpp"
#include "server/sessions/client.hpp"

namespace hexhold::server {

/// Reads one WebSocket's messages. It answers those that need no room, and passes the others to the
/// client's room. It reads the next message only when the last is finished, which keeps them in
/// order and lets their steps borrow `client_`.
class Session final : public SocketHandler, public std::enable_shared_from_this<Session> {
 public:
  /// `link_urls` go into the welcome, and must outlive the session.
  Session(Services& services, RoomRegistry& rooms, std::string address,
          std::span<const std::string> link_urls);

  void on_open(Socket& socket) override;
  void on_message(std::string_view bytes, bool is_text) override;
  void on_close() override;

 private:
  Continuation<Done> parse_and_handle(std::string_view bytes, bool is_text);
  Continuation<Done> dispatch(protocol::ClientMessage message);
  void finish_message(Try<Done> outcome);

  Continuation<Done> handle(const protocol::in::Ping& ping);
  Continuation<Done> handle(const protocol::in::Hello& hello);
  Continuation<Done> handle(const protocol::in::MakeDeviceKey& make_key);
  Continuation<Done> handle(const protocol::in::MakePersonalKey& make_key);
  Continuation<Done> handle(const protocol::in::Looking& looking);
  Continuation<Done> handle(const protocol::in::Rename& rename);
  Continuation<Done> handle(const protocol::in::ListRooms& list_rooms);
  Continuation<Done> handle(const protocol::in::Create& create);
  Continuation<Done> handle(const protocol::in::ReadPreview& read);
  Continuation<Done> handle(const protocol::in::Configure& configure);
  Continuation<Done> handle(const protocol::in::Join& join);
  Continuation<Done> handle(const protocol::in::ReadInvitation& read);
  Continuation<Done> handle(const protocol::in::Leave& leave);
  /// Every other message, a move among them.
  Continuation<Done> handle(RoomRequest message);

  /// Stores a new lobby with the client in its first seat, and joins it.
  Continuation<Done> open_lobby(storage::Room lobby);
  /// Passes a message to the room that it names. A wrong code counts against the client's address.
  Continuation<Done> send_to_room(std::string_view typed_code, const RoomRequest& message);

  Services& services_;
  RoomRegistry& rooms_;
  Client client_;
  Timer hello_deadline_;
  Clock::time_point visit_stored_at_ = Clock::now();
  std::optional<std::string> message_id_;  ///< The current message's `id`, which an error repeats.
};

}  // namespace hexhold::server
