#pragma once

// What notices say. No client translates them, so the server has both languages.

#include <string>
#include <string_view>

#include "protocol/wire/api/notices.hpp"
#include "storage/tables/notices/queue.hpp"

namespace hexhold::server {

std::string game_title(std::string_view variant, protocol::Language language);

/// One game's notices in words, as plain text. Names are cut short if they take very many bytes.
struct NoticeText {
  std::string title;  ///< The game's name, or else its title.
  std::string body;
};

/// What a channel is told of a story. A player's own says "you", and a group's gives names.
/// `escape` is applied to everything that a player has typed.
NoticeText word_story(const storage::Story& story, const storage::Channel& channel,
                      std::string (*escape)(std::string_view) = nullptr);

}  // namespace hexhold::server
