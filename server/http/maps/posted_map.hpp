#pragma once

#include "protocol/maps/map_reading.hpp"
#include "protocol/wire/api/maps.hpp"
#include "server/net/http.hpp"
#include "server/settings.hpp"

// A map that is the body of a request.
namespace hexhold::server {

/// Whether the request's body is a map, and so may be as large as one.
bool carries_map(const HttpRequest& request);

/// How large such a body may be. Throws RefusalError if the headers announce a larger one.
std::size_t allow_map_body(const HttpRequest& request, const Maximums& max);

/// The limits, as a client is told them.
protocol::MapLimits map_limits(const Maximums& max);

/// Treats the map's name as a game's is treated, but shortens the title of a Pioneers file, which
/// nobody wrote for this limit. Throws RefusalError.
void clean_map_name(protocol::MapDraft& draft, const Maximums& max);

/// The map as it stands, name and all, or else throws RefusalError.
protocol::MapDraft read_posted_draft(const HttpRequest& request, const Maximums& max);

/// A playable map with a clean name, or else throws RefusalError. It is too slow for the loop.
protocol::LoadedMap read_posted_map(const HttpRequest& request, const Maximums& max);

}  // namespace hexhold::server
