#include "storage/tables/players/removal.hpp"

#include <fmt/core.h>

#include "storage/tables/games/history.hpp"
#include "storage/tables/games/recent_moves.hpp"
#include "storage/tables/leagues/leagues.hpp"

namespace hexhold::storage {

namespace {

// Only so many lobbies expire at once, because moves wait while they are deleted.
constexpr std::size_t most_expired_at_once = 200;

bool remove_room(Database& database, const std::string& code, AffectedRooms& affected) {
  RoomId room = 0;
  if (Query row = database.query("SELECT id FROM rooms WHERE code = ?", code); row.next())
    room = row.integer(0);
  else
    return false;

  for (const std::string& lobby : room_codes(database.query(
           "SELECT code FROM branches JOIN rooms ON id = room WHERE source = ? AND NOT started",
           room)))
    remove_room(database, lobby, affected);
  affected.changed.merge(room_codes(
      database.query("UPDATE rooms SET rematch = NULL WHERE rematch = ? RETURNING code", code)));

  remove_from_history(database, room);
  database.run("DELETE FROM rooms WHERE id = ?", room);
  affected.changed.erase(code);
  affected.ended.insert(code);
  return true;
}

void vacate_seats(Database& database, PlayerId player, const Replacement& replacement) {
  database.run(
      "UPDATE seats SET name = ?2"
      " WHERE (room, seat) IN (SELECT room, seat FROM second_seats WHERE player = ?1)",
      player, replacement.name);
  database.run(
      "UPDATE seats SET player = NULL, votes_to_abandon = 0, name = iif(started, ?2, ''),"
      "  bot = iif(room IN (SELECT room FROM standings), ?3, NULL)"
      " FROM rooms WHERE id = room AND player = ?1",
      player, replacement.name, replacement.bot);
  database.run(
      "UPDATE rooms SET host = (SELECT player FROM seats WHERE room = id AND player IS NOT NULL"
      " ORDER BY seat) WHERE host = ?",
      player);
}

/// When SQLite moves a row to another page it can leave a copy behind, which deleting the row does
/// not overwrite. So the tables that repeat what players typed are written afresh.
void rewrite_names(Database& database) {
  for (const std::string_view table : {"chat", "seats", "seat_history", "maps", "room_maps"})
    database.run_script(
        fmt::format("CREATE TEMP TABLE kept AS SELECT * FROM {0}; DELETE FROM {0};"
                    " INSERT INTO {0} SELECT * FROM kept; DROP TABLE kept",
                    table));
}

}  // namespace

std::set<std::string> rooms_naming(Database& database, PlayerId player) {
  return room_codes(
      database.query("SELECT code FROM rooms WHERE id IN (SELECT room FROM seats WHERE player = ?1"
                     " UNION SELECT room FROM seat_history WHERE player = ?1"
                     " UNION SELECT room FROM chat WHERE player = ?1"
                     " UNION SELECT room FROM room_maps WHERE author = ?1"
                     " UNION SELECT room FROM removed_players WHERE player = ?1)",
                     player));
}

std::optional<AffectedRooms> delete_room(Database& database, const std::string& code) {
  AffectedRooms affected;
  // An upload has no recent moves, and a player who deletes one must not make everyone wait.
  const bool is_uploaded =
      database.query("SELECT 1 FROM rooms JOIN uploads ON room = id WHERE code = ?", code).next();
  if (!remove_room(database, code, affected)) return std::nullopt;
  if (!is_uploaded) sweep_all_recent_moves(database);
  database.empty_log_after_commit();
  return affected;
}

AffectedRooms expire_lobbies(Database& database, std::chrono::seconds life,
                             const std::set<std::string>& in_use) {
  AffectedRooms affected;
  for (const std::string& code : room_codes(database.query(
           "SELECT code FROM rooms WHERE NOT started AND changed_at < unixepoch() - ?"
           " ORDER BY changed_at LIMIT ?",
           life.count(), static_cast<std::int64_t>(most_expired_at_once + in_use.size()))))
    if (!in_use.contains(code)) remove_room(database, code, affected);
  return affected;
}

std::optional<AffectedRooms> erase_player(Database& database, PlayerId player,
                                          const Replacement& replacement) {
  if (!database.query("SELECT 1 FROM players WHERE id = ?", player).next()) return std::nullopt;

  AffectedRooms affected{.changed = leave_all_leagues(database, player)};
  for (const std::string& code : room_codes(database.query(
           "SELECT code FROM rooms WHERE id IN (SELECT room FROM seats WHERE player = ?1"
           "  UNION SELECT room FROM uploads WHERE player = ?1)"
           " AND NOT EXISTS (SELECT 1 FROM seats WHERE room = id AND player != ?1)",
           player)))
    remove_room(database, code, affected);

  affected.changed.merge(rooms_naming(database, player));
  vacate_seats(database, player, replacement);
  database.run("UPDATE seat_history SET name = ? WHERE player = ?", replacement.name, player);
  database.run("UPDATE room_maps SET name = '' WHERE author = ?", player);
  database.run("DELETE FROM chat WHERE player = ?", player);
  database.run("DELETE FROM shelves WHERE friend = ?", player);
  database.run("DELETE FROM players WHERE id = ?", player);
  rewrite_names(database);
  sweep_all_recent_moves(database);
  database.empty_log_after_commit();
  return affected;
}

}  // namespace hexhold::storage
