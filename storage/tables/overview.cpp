#include "storage/tables/overview.hpp"

namespace hexhold::storage {

Totals count_totals(Database& database) {
  Query row = database.query(
      "SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM rooms WHERE NOT started),"
      " (SELECT count(*) FROM standings), (SELECT count(*) FROM rooms)");
  row.next();
  return {.players = row.integer(0),
          .lobbies = row.integer(1),
          .running_games = row.integer(2),
          .finished_games = row.integer(3) - row.integer(2) - row.integer(1)};
}

std::int64_t count_open_rooms(Database& database, std::chrono::seconds within) {
  Query row = database.query(
      "SELECT (SELECT count(*) FROM rooms WHERE NOT started AND changed_at > unixepoch() - ?1)"
      " + (SELECT count(*) FROM standings WHERE moved_at > unixepoch() - ?1)",
      within.count());
  row.next();
  return row.integer(0);
}

std::vector<FoundRoom> find_rooms(Database& database, const Search& search) {
  std::vector<FoundRoom> rooms;
  Query row = database.query(
      "SELECT id, code, variant, started, moved_at IS NOT NULL, uploads.room IS NOT NULL,"
      "  coalesce(moved_at, (SELECT finished_at FROM games WHERE room = id), changed_at),"
      "  code || '|' || (SELECT coalesce(group_concat(name, '|'), '') FROM seats WHERE room = id)"
      " FROM rooms LEFT JOIN standings ON standings.room = id"
      " LEFT JOIN uploads ON uploads.room = id WHERE id < ? ORDER BY id DESC",
      search.before);
  while (std::ssize(rooms) < search.limit && row.next()) {
    if (!search.matches(row.text(7))) continue;
    rooms.push_back({.id = row.integer(0),
                     .code = row.text(1),
                     .variant = row.text(2),
                     .has_started = row.integer(3) != 0,
                     .is_running = row.integer(4) != 0,
                     .is_upload = row.integer(5) != 0,
                     .changed_at = row.integer(6),
                     .seats = seats_of(database, row.integer(0))});
  }
  return rooms;
}

std::vector<FoundPlayer> find_players(Database& database, const Search& search) {
  std::vector<FoundPlayer> players;
  Query row = database.query(
      "SELECT id, name, created_at, (SELECT count(*) FROM seats WHERE player = id) FROM players"
      " WHERE id < ? ORDER BY id DESC",
      search.before);
  while (std::ssize(players) < search.limit && row.next()) {
    if (!search.matches(row.text(1))) continue;
    players.push_back({.id = row.integer(0),
                       .name = row.text(1),
                       .created_at = row.integer(2),
                       .rooms = row.integer(3)});
  }
  return players;
}

std::vector<FoundMap> find_maps(Database& database, const Search& search) {
  std::vector<FoundMap> maps;
  Query row = database.query(
      "SELECT maps.id, key, maps.name, players.name, changed_at, length(layout),"
      "  key || '|' || maps.name || '|' || players.name"
      " FROM maps JOIN players ON players.id = player WHERE maps.id < ? ORDER BY maps.id DESC",
      search.before);
  while (std::ssize(maps) < search.limit && row.next()) {
    if (!search.matches(row.text(6))) continue;
    maps.push_back({.id = row.integer(0),
                    .key = row.text(1),
                    .name = row.text(2),
                    .author = row.text(3),
                    .changed_at = row.integer(4),
                    .bytes = row.integer(5)});
  }
  return maps;
}

}  // namespace hexhold::storage
