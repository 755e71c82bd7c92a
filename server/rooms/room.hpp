#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/messages.hpp"
#include "server/rooms/audience.hpp"
#include "server/rooms/bot_driver.hpp"
#include "server/rooms/client.hpp"
#include "server/rooms/match.hpp"
#include "server/rooms/work_queue.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// A lobby, and then its game. It holds only what is on disk: every change is worked out on a
/// copy, stored, and only then adopted and told. Its clients and its unfinished work own it, so it
/// leaves memory with the last of them.
///
/// room.cpp has the comings and goings, room_lobby.cpp and room_game.cpp the rest.
class Room : public std::enable_shared_from_this<Room> {
 public:
  /// The first `Join` reads the room from storage.
  Room(Services& services, std::string code);

  /// Deals with a message once those before it, from anyone, are done.
  template <class Message>
  void receive(RequestPtr request, Message message) {
    queue_.push(shared_from_this(), [this, request = std::move(request),
                                     message = std::move(message)](const Baton& baton) {
      request->attempt([&] { handle(Errand{request, baton}, message); });
    });
  }

  /// The client has gone. Its player keeps their seat.
  void remove(const Client& client);

 private:
  /// A request whose turn has come. The room and the client go on when its last copy is gone.
  struct Errand {
    RequestPtr request;
    Baton baton;

    Client& client() const { return request->client(); }
  };

  void handle(const Errand& errand, const protocol::in::Join& join);
  void handle(const Errand& errand, const protocol::in::Leave& leave);
  void handle(const Errand& errand, const protocol::in::Rename& rename);
  void handle(const Errand& errand, const protocol::in::Configure& configure);
  void handle(const Errand& errand, const protocol::in::AddBot& add_bot);
  void handle(const Errand& errand, const protocol::in::ClearSeat& clear_seat);
  void handle(const Errand& errand, const protocol::in::SetColor& set_color);
  void handle(const Errand& errand, const protocol::in::Start& start);
  void handle(const Errand& errand, const protocol::in::Move& move);
  void handle(const Errand& errand, const protocol::in::Explain& explain);
  void handle(const Errand& errand, const protocol::in::Point& point);
  template <class Message>
  void handle(const Errand& /*errand*/, const Message& /*message*/) {
    throw Refused{"unknown_type", "This server cannot do that yet."};
  }

  void load(const Errand& errand);
  void admit(const Errand& errand);
  void enter(Client& client, bool seats_changed, std::vector<protocol::LogEntry> log);
  static std::function<void(const std::string&)> refuse_unread(const Errand& errand);

  /// Stores `changed`, if it differs, and adopts it; then runs `then`.
  void save(const Errand& errand, storage::Room changed, const Task& then);
  void save_and_tell(const Errand& errand, storage::Room changed);

  void play(const SeatMove& move, const Baton& baton, const RequestPtr& request);
  void play_for_bot(int seq, const SeatMove& move);
  void wake_bots();

  protocol::RoomStatus status() const;
  void require_lobby() const;
  void require_host_in_lobby(const Client& client) const;
  Seat require_seat(const Client& client) const;
  Match& require_match() const;

  Services& services_;
  WorkQueue queue_;
  storage::Room stored_;
  std::shared_ptr<Match> match_;  ///< Null in the lobby.
  Audience audience_{stored_};
  std::shared_ptr<BotDriver> bots_;  ///< Null while nobody is here.
};

}  // namespace hexhold::server
