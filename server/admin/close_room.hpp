#pragma once

#include <optional>
#include <string>

#include "storage/tables/removal.hpp"

namespace hexhold::server {

/// Deletes a lobby, or ends a running game as abandoned, which leaves it in its players' history.
/// Nothing if there is no such room.
std::optional<storage::AffectedRooms> close_room(storage::Database& database,
                                                 const std::string& code);

}  // namespace hexhold::server
