#pragma once

// The answers of the admin's HTTP routes, which docs/server.md lists. Times are Unix seconds.

#include <string>
#include <variant>
#include <vector>

#include "protocol/text/encoding.hpp"
#include "protocol/wire/message_parts.hpp"

namespace hexhold::protocol {

struct AdminSummary {
  std::string version;
  std::int64_t started_at = 0;
  bool has_password = false;
  std::int64_t sockets = 0, rooms_in_memory = 0;
  std::int64_t players = 0, lobbies = 0, running_games = 0, finished_games = 0;
  std::int64_t database_bytes = 0, backup_bytes = 0, free_bytes = 0;
  std::optional<std::int64_t> last_backup_at;  ///< of the newest backup in the data folder
};
HEXHOLD_DATA(AdminSummary, (version, started_at, has_password, sockets, rooms_in_memory, players,
                            lobbies, running_games, finished_games, database_bytes, backup_bytes,
                            free_bytes, last_backup_at))

struct AdminSeat {
  SeatKind kind{};
  std::string name;  ///< empty for an empty seat
  Color color{};
};
HEXHOLD_DATA(AdminSeat, (kind, name, color))

struct AdminRoom {
  std::string code, variant, title;
  RoomStatus status{};
  bool uploaded = false;
  std::vector<AdminSeat> seats;
  std::int64_t sockets = 0;
  std::int64_t changed_at = 0;
  std::optional<EncodedKey> title_key;  ///< left out for a game that this version does not have
};
HEXHOLD_DATA(AdminRoom,
             (code, variant, title, status, uploaded, seats, sockets, changed_at, title_key))

/// One page of the list, newest first.
struct AdminRooms {
  std::vector<AdminRoom> rooms;
  std::optional<std::int64_t> next;  ///< the `before` that asks for the next page
};
HEXHOLD_DATA(AdminRooms, (rooms, next))

struct AdminPlayer {
  std::int64_t id = 0;
  std::string name;
  std::int64_t created_at = 0;
  std::int64_t rooms = 0;  ///< how many rooms the player has a seat in
  std::int64_t sockets = 0;
};
HEXHOLD_DATA(AdminPlayer, (id, name, created_at, rooms, sockets))

/// One page of the list, newest first.
struct AdminPlayers {
  std::vector<AdminPlayer> players;
  std::optional<std::int64_t> next;  ///< the `before` that asks for the next page
};
HEXHOLD_DATA(AdminPlayers, (players, next))

struct AdminMap {
  std::string id, name, author;
  std::int64_t changed_at = 0;
  std::int64_t bytes = 0;
};
HEXHOLD_DATA(AdminMap, (id, name, author, changed_at, bytes))

/// One page of the list, newest first.
struct AdminMaps {
  std::vector<AdminMap> maps;
  std::optional<std::int64_t> next;  ///< the `before` that asks for the next page
};
HEXHOLD_DATA(AdminMaps, (maps, next))

/// A new personal key, and what else its link is made of.
struct AdminKey {
  std::string key;
  std::optional<std::string> pass, public_url;
};
HEXHOLD_DATA(AdminKey, (key, pass, public_url))

using AdminAnswer = std::variant<AdminSummary, AdminRooms, AdminPlayers, AdminMaps, AdminKey>;

}  // namespace hexhold::protocol
