#include "storage/tables/maps.hpp"

namespace hexhold::storage {

void add_map(Database& database, const MapCopy& map, const MapSummary& summary) {
  database.run(
      "INSERT INTO maps (key, player, name, min_seats, max_seats, layout, summarized_by, games,"
      "  picture) VALUES (?,?,?,?,?,?,?,?,?)",
      map.key, map.author, map.name, map.min_seats, map.max_seats, map.layout, summary.made_by,
      summary.games, summary.picture);
}

void update_map(Database& database, const MapCopy& map, const MapSummary& summary) {
  database.run(
      "UPDATE maps SET version = version + 1, changed_at = unixepoch(), name = ?, min_seats = ?,"
      "  max_seats = ?, layout = ?, summarized_by = ?, games = ?, picture = ? WHERE key = ?",
      map.name, map.min_seats, map.max_seats, map.layout, summary.made_by, summary.games,
      summary.picture, map.key);
}

void put_map_summary(Database& database, const MapCopy& map, const MapSummary& summary) {
  database.run(
      "UPDATE maps SET summarized_by = ?, games = ?, picture = ? WHERE key = ? AND version = ?",
      summary.made_by, summary.games, summary.picture, map.key, map.version);
}

bool delete_map(Database& database, std::string_view key) {
  database.run("DELETE FROM maps WHERE key = ?", key);
  return database.rows_changed() > 0;
}

std::optional<PlayerMap> find_map(Database& database, std::string_view key) {
  Query row = database.query(
      "SELECT version, player, maps.name, min_seats, max_seats, layout, players.name,"
      "  changed_at, summarized_by, games, picture"
      " FROM maps JOIN players ON players.id = player WHERE key = ?",
      key);
  if (!row.next()) return std::nullopt;
  return PlayerMap{
      .map = {.key = std::string{key},
              .version = static_cast<int>(row.integer(0)),
              .author = row.integer(1),
              .name = row.text(2),
              .min_seats = static_cast<int>(row.integer(3)),
              .max_seats = static_cast<int>(row.integer(4)),
              .layout = row.text(5)},
      .author_name = row.text(6),
      .changed_at = row.integer(7),
      .summary = {.made_by = row.text(8), .games = row.text(9), .picture = row.text(10)}};
}

std::optional<std::string> find_equal_map(Database& database, const MapCopy& map) {
  Query row = database.query(
      "SELECT key FROM maps WHERE player = ? AND name = ? AND layout = ? ORDER BY id", map.author,
      map.name, map.layout);
  return row.next() ? std::optional{row.text(0)} : std::nullopt;
}

std::vector<PlayerMap> maps_of(Database& database, PlayerId player) {
  std::vector<PlayerMap> maps;
  Query row = database.query(
      "SELECT key FROM maps WHERE player = ? ORDER BY changed_at DESC, id DESC", player);
  while (row.next()) maps.push_back(find_map(database, row.text(0)).value());
  return maps;
}

MapCounts count_maps(Database& database, PlayerId player) {
  Query row = database.query(
      "SELECT (SELECT count(*) FROM maps WHERE player = ?), (SELECT count(*) FROM maps)", player);
  row.next();
  return {.own = row.integer(0), .all = row.integer(1)};
}

}  // namespace hexhold::storage
