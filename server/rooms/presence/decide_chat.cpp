#include "server/rooms/presence/decide_chat.hpp"

#include "server/identity/text_line.hpp"
#include "server/refusal.hpp"
#include "server/rooms/guards.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace in = protocol::in;

namespace {

/// An empty line, under the name and colour that the sender has in this room.
storage::ChatLine next_chat_line(const Table& table, const Sender& sender) {
  storage::ChatLine line{.number = table.chat().last_number() + 1,
                         .player = sender.player.id,
                         .said_at = sender.sent_at.unix_seconds,
                         .name = sender.player.name};
  if (const Viewer seat = table.seat_of(sender.player)) {
    line.name = table.stored_room().seats[index(*seat)].name;
    line.color = table.stored_room().seats[index(*seat)].color;
  }
  return line;
}

Change post_to_chat(const Table& table, const Sender& sender, const storage::ChatLine& line) {
  require_present(table, sender);
  Change change{.chat = NewChatLine{.line = line, .lines_kept = table.settings().max.chat_lines}};
  for (const Member& member : table.presence().members())
    change.messages.add(member.connection, chat_message({&line, 1}, member.player.id));
  return change;
}

}  // namespace

Change decide(const Table& table, const Sender& sender, const in::Say& say) {
  storage::ChatLine line = next_chat_line(table, sender);
  line.text = read_text_line(say.text, {.max_characters = table.settings().max.chat_length,
                                        .code = "bad_text",
                                        .invalid = phrases.chat_invalid,
                                        .empty = phrases.chat_empty,
                                        .too_long = phrases.chat_too_long,
                                        .has_controls = phrases.chat_has_controls});
  return post_to_chat(table, sender, line);
}

Change decide(const Table& table, const Sender& sender, const in::React& react) {
  storage::ChatLine line = next_chat_line(table, sender);
  line.reaction = stored_word(react.reaction);
  return post_to_chat(table, sender, line);
}

// Pointing at the board is not a move, so it is neither stored nor numbered.
Change decide(const Table& table, const Sender& sender, const in::Point& point) {
  require_game(table);
  const Seat seat = require_seat(table, sender);
  require_place(table, point.place);

  Change change;
  change.messages.add_for_all(table.presence(), protocol::out::Pointed{seat, point.place});
  return change;
}

}  // namespace hexhold::server
