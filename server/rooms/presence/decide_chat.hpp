#pragma once

// The messages by which people at a table talk to each other.

#include "server/rooms/table.hpp"

namespace hexhold::server {

Change decide(const Table& table, const Sender& sender, const protocol::in::Say& say);
Change decide(const Table& table, const Sender& sender, const protocol::in::React& react);
Change decide(const Table& table, const Sender& sender, const protocol::in::Point& point);

}  // namespace hexhold::server
