#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "protocol/wire/message_parts.hpp"
#include "rules/core/play.hpp"
#include "server/rooms/match/viewers.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// Names one WebSocket, so that a table can address it without holding it.
enum class ConnectionId : std::uint64_t {};

/// A connection that is in a room, and whose it is.
struct Member {
  ConnectionId connection{};
  storage::Player player;
};

/// Who is connected to a room, and which seats its spectators ask for. None of it is stored.
///
/// Where no spectators are allowed, a *latecomer* may wait for a seat. They are no member, and are
/// sent nothing but `room` messages.
class Presence {
 public:
  /// Does nothing if the connection is here already.
  void add(const Member& member);
  void add_latecomer(const Member& latecomer);
  void remove(ConnectionId connection);
  void rename(const storage::Player& player);

  bool empty() const { return members_.empty(); }
  const std::vector<Member>& members() const { return members_; }
  const std::vector<Member>& latecomers() const { return latecomers_; }
  std::vector<Member> members_and_latecomers() const;
  bool has(ConnectionId connection) const;
  bool has_latecomer(ConnectionId connection) const;
  /// Whether the player has a member's connection, other than `besides`.
  bool has_player(storage::PlayerId player, std::optional<ConnectionId> besides = {}) const;

  bool has_seated_member(const storage::Room& room) const;
  /// The seated people who are not connected.
  std::vector<storage::PlayerId> absent(const storage::Room& room) const;
  Viewers viewers(const storage::Room& room) const;
  /// The spectators that a `room` message names, those who ask for a seat first.
  std::vector<protocol::Watcher> watchers(const storage::Room& room) const;

  /// A request is dropped when its maker's last connection goes.
  std::map<storage::PlayerId, Seat> seat_requests;

 private:
  std::vector<Member> members_;
  std::vector<Member> latecomers_;
};

}  // namespace hexhold::server
