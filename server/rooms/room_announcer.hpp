#pragma once

#include <optional>

#include "protocol/wire/server_messages.hpp"
#include "server/net/loop.hpp"
#include "server/rooms/change.hpp"

namespace hexhold::server {

class Table;

/// Decides who gets a `room` message. Everyone does when it has changed. In a crowd, though,
/// telling everyone of each spectator's coming and going would cost the square of its size, so such
/// news is gathered for a moment.
class RoomAnnouncer {
 public:
  /// Call it once `change` has been applied.
  void announce(const Table& table, const Change& change, Clock::time_point now,
                Messages& messages);

  /// When the gathered news is to be sent.
  std::optional<Clock::time_point> deadline() const { return deadline_; }

 private:
  /// Whether all that is new is what a spectator can change at will.
  bool can_be_gathered(protocol::out::Room message) const;

  protocol::out::Room last_sent_to_all_;
  std::optional<Clock::time_point> deadline_;
};

}  // namespace hexhold::server
