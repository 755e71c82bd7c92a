#pragma once

#include <span>
#include <vector>

#include "protocol/wire/messages.hpp"
#include "storage/tables/chat.hpp"

namespace hexhold::server {

/// A room's last lines of chat, as stored.
class Chat {
 public:
  Chat() = default;
  explicit Chat(std::vector<storage::ChatLine> lines) : lines_{std::move(lines)} {}

  /// The next line, under the name and colour that the player has in `room`. Nothing is said in it
  /// yet.
  storage::ChatLine next_line(const storage::Room& room, const storage::Player& player) const;
  void add(storage::ChatLine line, int kept);

  std::span<const storage::ChatLine> lines() const { return lines_; }

 private:
  std::vector<storage::ChatLine> lines_;
};

/// Throws `Refused` for text that is unfit.
std::string read_chat_text(std::string_view typed, int max_characters);

protocol::out::Chat chat_for(std::span<const storage::ChatLine> lines, storage::PlayerId reader);

}  // namespace hexhold::server
