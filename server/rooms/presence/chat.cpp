#include "server/rooms/presence/chat.hpp"

#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

void Chat::add(storage::ChatLine line, int kept) {
  lines_.push_back(std::move(line));
  if (std::ssize(lines_) > kept) lines_.erase(lines_.begin(), lines_.end() - kept);
}

protocol::out::Chat chat_message(std::span<const storage::ChatLine> lines,
                                 storage::PlayerId reader) {
  protocol::out::Chat message;
  for (const storage::ChatLine& line : lines) {
    protocol::ChatLine sent{.number = line.number,
                            .at = line.said_at,
                            .name = line.name,
                            .mine = line.player == reader,
                            .text = line.text};
    if (line.color) sent.color = from_word<protocol::Color>(*line.color);
    if (line.reaction) sent.reaction = from_word<protocol::Reaction>(*line.reaction);
    message.lines.push_back(std::move(sent));
  }
  return message;
}

}  // namespace hexhold::server
