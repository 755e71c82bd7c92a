#pragma once

// Players' maps on the real program.

#include <doctest/doctest.h>

#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include "tests/review/support.hpp"

namespace hexhold::test {

inline std::string hex_name(int q, int r) { return std::to_string(q) + ',' + std::to_string(r); }

/// The hexes at this distance from the centre.
inline Words ring_of(int radius) {
  Words hexes;
  for (int r = -radius; r <= radius; ++r)
    for (int q = -radius; q <= radius; ++q)
      if (std::abs(q) + std::abs(r) + std::abs(q + r) == 2 * radius)
        hexes.push_back(hex_name(q, r));
  return hexes;
}

/// A hexagon of land with one desert. Unlike any built-in map, it has neither a 2 nor a 12.
inline Json land_map(const std::string& name = "Quiet Bay", int radius = 2) {
  constexpr std::array terrains{"forest", "hills", "pasture", "fields", "mountains"};
  constexpr std::array numbers{3, 4, 5, 6, 8, 9, 10, 11, 4, 5, 9, 10};
  Json map{{"format", "hexhold-map"},
           {"version", 1},
           {"name", name},
           {"min_seats", 1},
           {"max_seats", 4},
           {"points", 7},
           {"harbor_pool", {"any", "ore"}},
           {"hexes", Json::array({{{"at", "0,0"}, {"pool", 0}}})}};
  Json pool{{"terrains", {"desert"}}};
  for (std::size_t count = 0, ring = 1; std::cmp_less_equal(ring, radius); ++ring) {
    for (const std::string& hex : ring_of(static_cast<int>(ring))) {
      map["hexes"].push_back({{"at", hex}, {"pool", 0}});
      pool["terrains"].push_back(terrains.at(count % terrains.size()));
      pool["numbers"].push_back(numbers.at(count++ % numbers.size()));
    }
  }
  map["pools"].push_back(pool);
  return map;
}

/// The same with a ring more, which no built-in map of land has.
inline Json wide_map() { return land_map("Wide Acre", 3); }

/// That island in a ring of sea, with a gold field under fog.
inline Json sea_map(const std::string& name = "Misty Sound") {
  Json map = land_map(name);
  map["min_seats"] = 2;
  for (const std::string& hex : ring_of(3))
    map["hexes"].push_back({{"at", hex}, {"terrain", "sea"}});
  map["hexes"].push_back({{"at", "4,0"}, {"terrain", "fog"}});
  map["fog"] = {{"terrains", {"gold"}}, {"numbers", {9}}};
  return map;
}

inline Page ask_as(const Server& server, const std::string& token, const std::string& method,
                   const std::string& path, const std::string& body = "") {
  return fetch(server.port(), "/api/" + path, {{"Authorization", "Bearer " + token}}, method, body);
}

inline Json body_of(const Page& page) {
  REQUIRE_MESSAGE(page.status == 200, page.body);
  return Json::parse(page.body);
}

/// Stores a map, and gives it as a list shows it.
inline Json save_map(const Server& server, const Guest& author, const Json& file) {
  return body_of(ask_as(server, author.token, "POST", "own-maps", file.dump())).at("map");
}

inline std::string path_of(const Json& map) {
  return "own-maps/" + map.at("id").get<std::string>();
}

inline Json choice_of(const Json& map) {
  return {{"id", map.at("id")}, {"version", map.at("version")}};
}

/// The fields of a `create`, a `configure` or a `read_preview`.
inline Json plan_on(const Json& map, const std::string& variant = "classic", int seats = 2,
                    const Json& options = Json::object()) {
  return {
      {"variant", variant}, {"seats", seats}, {"options", options}, {"own_map", choice_of(map)}};
}

/// The seats of `table_for`, on a player's map.
inline Table table_on(const Server& server, const Json& map, const std::string& variant) {
  Table table = table_for(server, variant);
  table[0].order("configure", plan_on(map, variant, static_cast<int>(table.guests.size())));
  table.catch_up();
  return table;
}

/// The games that take a map.
inline Words variants_on(const Json& map) {
  Words ids;
  for (const Json& game : map.at("games"))
    if (!game.contains("refusal")) ids.push_back(game.at("variant"));
  return ids;
}

/// Whether a board has the hexes of a file, and none of the numbers that our samples lack.
inline bool is_dealt_from(const Json& board, const Json& file) {
  for (const Json& hex : board.at("hexes"))
    if (hex.value("number", 0) % 10 == 2) return false;
  return board.at("hexes").size() == file.at("hexes").size();
}

inline constexpr const char* map_admin_token = "the-admin-of-the-maps";

/// Ann draws maps, and Bob does not.
struct MapRoom {
  Json save(const Json& file) const { return save_map(server, ann, file); }
  Page ask(const Guest& guest, const std::string& method, const std::string& path,
           const Json& body = {}) const {
    return ask_as(server, guest.token, method, path, body.is_null() ? "" : body.dump());
  }
  Page as_admin(const std::string& method, const std::string& path) const {
    return ask_as(server, map_admin_token, method, "admin/" + path);
  }
  /// Gives the new version.
  Json edit(const Json& map, const Json& file) const {
    return body_of(ask(ann, "PUT", path_of(map) + "?version=" + map.at("version").dump(), file))
        .at("map");
  }
  void remove(const Json& map) const { REQUIRE(ask(ann, "DELETE", path_of(map)).status == 204); }
  Json maps_of(const Guest& guest, const std::string& query = "") const {
    return body_of(ask(guest, "GET", "own-maps" + query)).at("maps");
  }
  /// The usual flags, and these.
  static Words flags_with(Words flags = {}) {
    flags.insert(flags.end(),
                 {"--admin-token", map_admin_token, "--bot-delay", "0", "--no-rate-limits"});
    return flags;
  }

  Server server{flags_with()};
  Guest ann{server, "Ann"}, bob{server, "Bob"};
};

}  // namespace hexhold::test
