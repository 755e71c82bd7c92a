#pragma once

#include "protocol/wire/messages.hpp"
#include "server/rooms/match/match.hpp"
#include "server/rooms/presence/attendance.hpp"
#include "server/rooms/presence/presence.hpp"

namespace hexhold::server {

protocol::SeatKind kind_of(const storage::Seat& seat);

/// The game that a lobby would start, as a spectator would see it. It is dealt again only when the
/// seed or the game has changed.
class Preview {
 public:
  const protocol::Encoded<protocol::ViewTag>& of(const storage::Room& room);

 private:
  storage::Room dealt_for_;
  protocol::Encoded<protocol::ViewTag> view_;
};

/// What everyone is told of a room, without the preview. `match` is null in the lobby.
protocol::out::Room describe(const storage::Room& room, const Match* match,
                             const Audience& audience, const Attendance& attendance);

}  // namespace hexhold::server
