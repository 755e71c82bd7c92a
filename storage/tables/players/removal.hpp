#pragma once

// Taking rooms and players out of the database for good.

#include <chrono>
#include <set>
#include <string>
#include <string_view>

#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

/// The codes of the rooms that a removal has touched, for whoever has one of them in memory.
struct AffectedRooms {
  std::set<std::string> ended, changed;
};

/// The codes of the rooms whose seats, history, chat, map or removals name the player.
std::set<std::string> rooms_naming(Database& database, PlayerId player);

/// Deletes a room with its game, its chat and its part in its players' results. A lobby that was to
/// play on from it goes too. Nothing if there is no such room.
std::optional<AffectedRooms> delete_room(Database& database, const std::string& code);

/// Deletes some of the lobbies that have not changed for `life`, except those that are `in_use`.
AffectedRooms expire_lobbies(Database& database, std::chrono::seconds life,
                             const std::set<std::string>& in_use);

/// What takes an erased player's place in games that others were in.
struct Replacement {
  std::string name;
  std::string bot;  ///< Plays on in a running game.
};

/// Deletes a player with their tokens, keys, channels, chat, history, standings, maps and uploads,
/// and the rooms where no other person sits. Other rooms keep such a map, but not its name. Nothing
/// if there is no such player.
std::optional<AffectedRooms> erase_player(Database& database, PlayerId player,
                                          const Replacement& replacement);

}  // namespace hexhold::storage
