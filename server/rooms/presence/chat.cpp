#include "server/rooms/presence/chat.hpp"

#include <algorithm>

#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

void Chat::add(storage::ChatLine line, int kept) {
  last_number_ = line.number;
  lines_.push_back(std::move(line));
  if (std::ssize(lines_) > kept) lines_.erase(lines_.begin(), lines_.end() - kept);
}

void Chat::keep_only(std::span<const storage::ChatLine> stored) {
  for (const storage::ChatLine& line : lines_)
    if (!std::ranges::binary_search(stored, line.number, {}, &storage::ChatLine::number))
      erased_.push_back(line.number);
  lines_.assign(stored.begin(), stored.end());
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

protocol::out::Chat whole_chat_message(const Chat& chat, storage::PlayerId reader) {
  protocol::out::Chat message = chat_message(chat.lines(), reader);
  message.replaces = true;
  return message;
}

}  // namespace hexhold::server
