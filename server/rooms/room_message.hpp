#pragma once

#include "protocol/wire/server_messages.hpp"
#include "server/rooms/table.hpp"

namespace hexhold::server {

protocol::SeatKind kind_of(const storage::Seat& seat);

/// The part of the `room` message that is the same for everyone.
protocol::out::Room room_message(const Table& table);

/// Adds the fields that are one receiver's own.
protocol::out::Room personalized(protocol::out::Room message, const storage::Room& room,
                                 const storage::Player& receiver);

protocol::out::Invitation invitation_message(const Table& table);

}  // namespace hexhold::server
