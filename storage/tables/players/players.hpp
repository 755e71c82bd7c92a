#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "storage/database/sqlite.hpp"

namespace hexhold::storage {

using PlayerId = std::int64_t;

struct Player {
  PlayerId id = 0;
  std::string name;
};

Player add_player(Database& database, Bytes token_hash, std::string_view name);
std::optional<Player> find_player(Database& database, Bytes token_hash);
void rename_player(Database& database, PlayerId player, std::string_view name);

/// Whether the player has or had a seat in the room with this code, or has uploaded its game.
bool is_own_room(Database& database, PlayerId player, std::string_view code);

}  // namespace hexhold::storage
