#include "server/rooms/presence/chat.hpp"

#include <fmt/core.h>

#include <ctime>
#include <utility>

#include "server/identity/text_line.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

storage::ChatLine Chat::next_line(const storage::Room& room, const storage::Player& player) const {
  storage::ChatLine line{.number = lines_.empty() ? 1 : lines_.back().number + 1,
                         .player = player.id,
                         .said_at = std::time(nullptr),
                         .name = player.name};
  if (const auto seat = seating::seat_of(room, player.id)) {
    line.name = room.seats[index(*seat)].name;
    line.color = room.seats[index(*seat)].color;
  }
  return line;
}

void Chat::add(storage::ChatLine line, int kept) {
  lines_.push_back(std::move(line));
  if (std::ssize(lines_) > kept) lines_.erase(lines_.begin(), lines_.end() - kept);
}

std::string read_chat_text(std::string_view typed, int max_characters) {
  return read_line(typed,
                   {.max_characters = max_characters,
                    .code = "bad_text",
                    .invalid = "That message is not valid text.",
                    .empty = "Type something to say.",
                    .too_long = fmt::format("Say it in at most {} characters.", max_characters),
                    .disturbing = "Say it without line breaks or control characters."});
}

protocol::out::Chat chat_for(std::span<const storage::ChatLine> lines, storage::PlayerId reader) {
  protocol::out::Chat message;
  for (const storage::ChatLine& line : lines) {
    protocol::ChatLine told{.number = line.number,
                            .at = line.said_at,
                            .name = line.name,
                            .mine = line.player == reader,
                            .text = line.text};
    if (line.color) told.color = from_word<protocol::Color>(*line.color);
    if (line.reaction) told.reaction = from_word<protocol::Reaction>(*line.reaction);
    message.lines.push_back(std::move(told));
  }
  return message;
}

}  // namespace hexhold::server
