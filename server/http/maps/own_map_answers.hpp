#pragma once

// What clients are told of players' maps. All of it is too slow for the loop.

#include "protocol/wire/api/maps.hpp"
#include "storage/tables/maps.hpp"

namespace hexhold::server {

/// Asks every game about a playable map, and deals its picture.
storage::MapSummary summary_of(const maps::MapFile& file);

/// Works a summary out again if another version of the server made it, since that may have had
/// other games. Returns whether it did.
bool renew_summary(storage::PlayerMap& stored);

protocol::OwnMap describe_map(const storage::PlayerMap& stored);

/// Why so many can't play this game on the map, if they can't.
std::optional<protocol::MapText> table_refusal(const protocol::OwnMap& map,
                                               std::string_view variant, int seats);

maps::MapFile file_of(const storage::MapCopy& map);

/// A name to save a map's file under. It has only ASCII letters, digits and dashes.
std::string file_name_for_map(std::string_view name);

}  // namespace hexhold::server
