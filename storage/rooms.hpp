#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/players.hpp"
#include "storage/sqlite.hpp"

namespace hexhold::storage {

using RoomId = std::int64_t;

struct Seat {
  std::optional<PlayerId> player;
  std::optional<std::string> bot;  ///< Its level.
  std::string name;
  std::string color;

  bool is_free() const { return !player && !bot; }
  bool operator==(const Seat&) const = default;
};

/// Who is to play what. The game itself is in games.hpp.
struct Room {
  RoomId id = 0;
  std::string code;
  std::string variant;
  std::string options;
  std::optional<PlayerId> host;
  std::vector<Seat> seats;

  bool operator==(const Room&) const = default;
};

/// Gives the new room's id, or nothing if its code is taken.
std::optional<RoomId> add_room(Database& database, const Room& room);
void update_room(Database& database, const Room& room);
std::optional<Room> find_room(Database& database, std::string_view code);

}  // namespace hexhold::storage
