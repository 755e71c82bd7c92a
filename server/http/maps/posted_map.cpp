#include "server/http/maps/posted_map.hpp"

#include "server/identity/name.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

bool carries_map(const HttpRequest& request) {
  return (request.method == "POST" || request.method == "PUT") &&
         (request.path.starts_with("/api/map-") || request.path.starts_with("/api/own-maps"));
}

protocol::MapLimits map_limits(const Maximums& max) {
  return {.hexes = static_cast<int>(max.map.hexes),
          .bytes = static_cast<int>(max.map.bytes),
          .name_length = max.name_length,
          .maps = max.maps};
}

void clean_map_name(maps::MapFile& file, const Maximums& max) {
  if (file.name) file.name = read_optional_name(*file.name, max.name_length, "bad_request");
}

protocol::LoadedMap read_posted_map(const HttpRequest& request, const Maximums& max) {
  try {
    protocol::LoadedMap loaded = protocol::read_map_file(request.body, max.map);
    clean_map_name(loaded.file, max);
    return loaded;
  } catch (const protocol::BadInput& bad_input) {
    throw RefusalError{"bad_request", bad_input.text()};
  }
}

}  // namespace hexhold::server
