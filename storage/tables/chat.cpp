#include "storage/tables/chat.hpp"

namespace hexhold::storage {

void add_chat_line(Database& database, RoomId room, const ChatLine& line, int kept) {
  database.run(
      "INSERT INTO chat (room, number, player, said_at, name, color, text, reaction)"
      " VALUES (?,?,?,?,?,?,?,?)",
      room, line.number, line.player, line.said_at, line.name, line.color, line.text,
      line.reaction);
  database.run("DELETE FROM chat WHERE room = ? AND number <= ?", room, line.number - kept);
  database.run("UPDATE rooms SET last_chat_number = ? WHERE id = ?", line.number, room);
}

std::vector<ChatLine> chat_of(Database& database, RoomId room) {
  std::vector<ChatLine> lines;
  Query row = database.query(
      "SELECT number, player, said_at, name, color, text, reaction FROM chat"
      " WHERE room = ? ORDER BY number",
      room);
  while (row.next())
    lines.push_back({.number = row.integer(0),
                     .player = row.integer(1),
                     .said_at = row.integer(2),
                     .name = row.text(3),
                     .color = row.optional_text(4),
                     .text = row.optional_text(5),
                     .reaction = row.optional_text(6)});
  return lines;
}

std::int64_t last_chat_number(Database& database, RoomId room) {
  Query row = database.query("SELECT last_chat_number FROM rooms WHERE id = ?", room);
  return row.next() ? row.integer(0) : 0;
}

}  // namespace hexhold::storage
