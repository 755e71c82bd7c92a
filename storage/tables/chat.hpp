#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

struct ChatLine {
  std::int64_t number = 0;  ///< From 1.
  PlayerId player = 0;
  std::int64_t said_at = 0;
  std::string name;
  std::optional<std::string> color;  ///< A spectator has none.
  std::optional<std::string> text;
  std::optional<std::string> reaction;
};

/// Only the newest `kept` lines of a room stay.
void add_chat_line(Database& database, RoomId room, const ChatLine& line, int kept);
std::vector<ChatLine> chat_of(Database& database, RoomId room);
/// That of the newest line, even if it has been erased. 0 before the first.
std::int64_t last_chat_number(Database& database, RoomId room);

}  // namespace hexhold::storage
