#pragma once

#include <map>
#include <set>
#include <vector>

#include "server/rooms/match/match.hpp"
#include "server/sessions/client.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// The connections in a room. Each is told what the seat of its player may know.
class Audience {
 public:
  explicit Audience(const storage::Room& room) : room_{room} {}

  void add(Client& client);
  void remove(const Client& client);
  void send_spectators_away();
  void send_everyone_away();

  bool empty() const { return clients_.empty(); }
  const std::vector<Client*>& clients() const { return clients_; }
  /// Whether the player has a connection here, other than `besides`.
  bool has(storage::PlayerId player, const Client* besides = nullptr) const;
  /// The first seated person who is connected, other than `besides`.
  std::optional<storage::PlayerId> first_seated(
      std::optional<storage::PlayerId> besides = {}) const;
  /// The seated people who are not connected.
  std::vector<storage::PlayerId> absent() const;

  Viewer viewer(const Client& client) const;
  std::set<Viewer> viewers() const;
  std::vector<protocol::Watcher> watchers() const;

  /// The seats that spectators ask for. A request goes with its maker's last connection.
  std::map<storage::PlayerId, Seat> seat_requests;

  /// Whether `room` differs from what everyone was last told.
  bool is_news(const protocol::out::Room& room) const;
  void send_room(protocol::out::Room room);
  void send_room(protocol::out::Room room, const Client& only) const;
  void send_to_all(const protocol::ServerMessage& message) const;
  /// `ack` goes to `mover` alone, who is null for a move that the server made.
  void send_updates(const Updates& updates, const Client* mover,
                    const std::optional<std::string>& ack) const;

 private:
  void send_away(Client& client, protocol::LeftReason reason);

  const storage::Room& room_;
  std::vector<Client*> clients_;
  protocol::out::Room last_told_;
};

}  // namespace hexhold::server
