#pragma once

// A table's way from and to the database. All of it runs on the database's threads.

#include <memory>
#include <string>

#include "server/rooms/change.hpp"
#include "server/rooms/table.hpp"
#include "storage/database/sqlite.hpp"

namespace hexhold::server {

/// Null if no room has this code. Throws if the stored room is damaged.
std::unique_ptr<Table> read_table(storage::Database& database, const Settings& settings,
                                  const std::string& code);

/// Writes the stored parts of a change. It throws if the admin has ended the room in the meantime.
void store_change(storage::Database& database, storage::RoomId room, Change& change);

/// Fills in what each receiver was told of the game's last moves.
void read_recent_events(storage::Database& database, storage::RoomId room,
                        StateReceivers& receivers);

}  // namespace hexhold::server
