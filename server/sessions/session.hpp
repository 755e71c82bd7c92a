#pragma once

#include <memory>
#include <span>
#include <string>

#include "protocol/wire/messages.hpp"
#include "server/net/web_server.hpp"
#include "server/rooms/directory.hpp"
#include "server/services.hpp"
#include "server/sessions/client.hpp"
#include "server/sessions/clients.hpp"

namespace hexhold::server {

/// One WebSocket's conversation: it reads the messages, knows who is speaking, and passes on to a
/// room what is a room's business.
class Session final : public SocketHandler, public std::enable_shared_from_this<Session> {
 public:
  /// `network_urls` go into the welcome, and must outlive the session.
  Session(Services& services, RoomRegistry& rooms, Roster& roster, std::string address,
          std::span<const std::string> network_urls);

  void on_open(Socket& socket) override;
  void on_message(std::string_view bytes, bool is_text) override;
  void on_close() override;

 private:
  void dispatch(const std::shared_ptr<Request>& request, std::string_view bytes, bool is_text);

  void handle(const RequestPtr& request, const protocol::in::Hello& hello);
  void handle(const RequestPtr& request, const protocol::in::Ping& ping);
  void handle(const RequestPtr& request, const protocol::in::Rename& rename);
  void handle(const RequestPtr& request, const protocol::in::MakeDeviceKey& make_key);
  void handle(const RequestPtr& request, const protocol::in::ListRooms& list_rooms);
  void handle(const RequestPtr& request, const protocol::in::Create& create);
  void handle(const RequestPtr& request, const protocol::in::Join& join);
  void handle(const RequestPtr& request, const protocol::in::Leave& leave);
  template <class Message>
  void handle(const RequestPtr& request, const Message& for_room);

  std::string read_name(std::string_view typed) const;
  void add_player(const RequestPtr& request, const std::optional<std::string>& name);
  void redeem(const RequestPtr& request, const std::string& key);
  void count_new_token() const;
  void set_name(const RequestPtr& request, const std::string& name, const Task& then);
  void welcome(const std::string& token) const;
  bool has_said_hello() const { return client_->player.id != 0; }

  Services& services_;
  RoomRegistry& rooms_;
  Roster& roster_;
  std::span<const std::string> network_urls_;
  std::shared_ptr<Client> client_;
  TokenBucket messages_;
};

}  // namespace hexhold::server
