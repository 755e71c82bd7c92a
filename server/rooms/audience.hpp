#pragma once

#include <set>
#include <vector>

#include "server/rooms/client.hpp"
#include "server/rooms/match.hpp"
#include "storage/rooms.hpp"

namespace hexhold::server {

/// The connections in a room. Each is told what the seat of its player may know.
class Audience {
 public:
  explicit Audience(const storage::Room& room) : room_{room} {}

  void add(const Client& client);
  void remove(const Client& client);
  bool empty() const { return clients_.empty(); }

  Viewer viewer(const Client& client) const;
  std::set<Viewer> viewers() const;
  bool is_connected(const storage::Seat& seat) const;

  void send_room(protocol::RoomStatus status) const;
  void send_room(protocol::RoomStatus status, const Client& only) const;
  void send_to_all(const protocol::ServerMessage& message) const;
  void send_first_state(const Match& match) const;
  /// `mover` is null for a bot's move.
  void send_updates(Advance& advance, const Client* mover) const;

 private:
  protocol::out::Room describe(protocol::RoomStatus status) const;

  const storage::Room& room_;
  std::vector<const Client*> clients_;
};

}  // namespace hexhold::server
