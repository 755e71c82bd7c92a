#pragma once

// Players' own maps, and the copies that rooms keep of them.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/tables/players/players.hpp"

namespace hexhold::storage {

/// A map as it was at one version.
struct MapCopy {
  std::optional<std::string> key;  ///< The secret in its link. A record's map has none.
  int version = 0;
  std::optional<PlayerId> author;  ///< Whose erasure takes the name.
  std::string name;
  int min_seats = 0, max_seats = 0;
  std::string layout;  ///< Its file, without the name.
};

/// Rooms are copied often, so the copies of one share its map.
using SharedMapCopy = std::shared_ptr<const MapCopy>;

/// What a list shows of a map. It takes the rules to work out, so it is stored.
struct MapSummary {
  std::string made_by;  ///< The server's version.
  std::string games, picture;
};

struct PlayerMap {
  MapCopy map;
  std::string author_name;
  std::int64_t changed_at = 0;
  MapSummary summary;
};

/// Stores a map under its key and author, as version 1.
void add_map(Database& database, const MapCopy& map, const MapSummary& summary);
/// Stores the next version of the map with this key.
void update_map(Database& database, const MapCopy& map, const MapSummary& summary);
/// Stores nothing if the map has been edited or deleted since it was read.
void put_map_summary(Database& database, const MapCopy& map, const MapSummary& summary);
/// False if there is no such map. Rooms keep their copies.
bool delete_map(Database& database, std::string_view key);

std::optional<PlayerMap> find_map(Database& database, std::string_view key);
/// The key of the author's map that has the same name and layout.
std::optional<std::string> find_equal_map(Database& database, const MapCopy& map);
/// The last changed first.
std::vector<PlayerMap> maps_of(Database& database, PlayerId player);

struct MapCounts {
  std::int64_t own = 0, all = 0;
};
MapCounts count_maps(Database& database, PlayerId player);

}  // namespace hexhold::storage
