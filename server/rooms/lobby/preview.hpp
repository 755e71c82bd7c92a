#pragma once

#include "protocol/wire/message_parts.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// A spectator's view of the game that a lobby would start.
protocol::Encoded<protocol::ViewTag> preview_of(const storage::Room& lobby);

}  // namespace hexhold::server
