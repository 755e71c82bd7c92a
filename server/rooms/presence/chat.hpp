#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "protocol/wire/messages.hpp"
#include "storage/tables/chat.hpp"

namespace hexhold::server {

/// A room's last lines of chat, as they are stored.
class Chat {
 public:
  Chat() = default;
  explicit Chat(std::vector<storage::ChatLine> lines) : lines_{std::move(lines)} {}

  std::span<const storage::ChatLine> lines() const { return lines_; }
  std::int64_t next_number() const { return lines_.empty() ? 1 : lines_.back().number + 1; }

  /// Only the newest `kept` lines stay.
  void add(storage::ChatLine line, int kept);

 private:
  std::vector<storage::ChatLine> lines_;
};

protocol::out::Chat chat_message(std::span<const storage::ChatLine> lines,
                                 storage::PlayerId reader);

}  // namespace hexhold::server
