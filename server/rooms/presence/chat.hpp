#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "protocol/wire/server_messages.hpp"
#include "storage/tables/chat.hpp"

namespace hexhold::server {

/// A room's last lines of chat, as they are stored.
class Chat {
 public:
  Chat() = default;
  Chat(std::vector<storage::ChatLine> lines, std::int64_t last_number)
      : lines_{std::move(lines)}, last_number_{last_number} {}

  std::span<const storage::ChatLine> lines() const { return lines_; }
  /// That of the newest line, even if it has been erased. 0 before the first.
  std::int64_t last_number() const { return last_number_; }

  /// Only the newest `kept` lines stay.
  void add(storage::ChatLine line, int kept);
  /// Drops the lines that have been erased from the database.
  void keep_only(std::span<const storage::ChatLine> stored);
  /// The numbers of those lines, which pages that are open still show.
  const std::vector<std::int64_t>& erased() const { return erased_; }

 private:
  std::vector<storage::ChatLine> lines_;
  std::int64_t last_number_ = 0;
  std::vector<std::int64_t> erased_;
};

protocol::out::Chat chat_message(std::span<const storage::ChatLine> lines,
                                 storage::PlayerId reader);
/// All the lines, to replace those that a page has.
protocol::out::Chat whole_chat_message(const Chat& chat, storage::PlayerId reader);

}  // namespace hexhold::server
