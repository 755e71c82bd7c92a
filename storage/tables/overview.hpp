#pragma once

// What the admin sees of everything that is stored.

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

struct Totals {
  std::int64_t players = 0, lobbies = 0, running_games = 0, finished_games = 0;
};
Totals count_totals(Database& database);

/// The lobbies and running games that have changed within this time.
std::int64_t count_open_rooms(Database& database, std::chrono::seconds within);

/// Asks for the newest `limit` rows below the id `before` with a name or a code that `matches`.
struct Search {
  std::function<bool(std::string_view)> matches;
  std::int64_t before = INT64_MAX;
  int limit = 0;
};

struct FoundRoom {
  RoomId id = 0;
  std::string code, variant;
  bool has_started = false, is_running = false, is_upload = false;
  std::int64_t changed_at = 0;
  std::vector<Seat> seats;
};
/// Searches by code or by a seat's name. It reads no game, so a damaged one is found too.
std::vector<FoundRoom> find_rooms(Database& database, const Search& search);

struct FoundPlayer {
  PlayerId id = 0;
  std::string name;
  std::int64_t created_at = 0, rooms = 0;
};
std::vector<FoundPlayer> find_players(Database& database, const Search& search);

struct FoundMap {
  std::int64_t id = 0;
  std::string key, name, author;
  std::int64_t changed_at = 0, bytes = 0;
};
/// Searches by key, by name or by the author's name.
std::vector<FoundMap> find_maps(Database& database, const Search& search);

}  // namespace hexhold::storage
