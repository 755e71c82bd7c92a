#include "storage/tables/players/players.hpp"

namespace hexhold::storage {

Player add_player(Database& database, Bytes token_hash, std::string_view name) {
  database.run("INSERT INTO players (name) VALUES (?)", name);
  const PlayerId id = database.last_inserted_id();
  database.run("INSERT INTO tokens (hash, player, seen_at) VALUES (?,?, unixepoch())", token_hash,
               id);
  return {.id = id, .name = std::string{name}};
}

std::optional<Player> find_player(Database& database, Bytes token_hash) {
  Query row = database.query(
      "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = ?", token_hash);
  if (!row.next()) return std::nullopt;
  return Player{.id = row.integer(0), .name = row.text(1)};
}

void rename_player(Database& database, PlayerId player, std::string_view name) {
  database.run("UPDATE players SET name = ? WHERE id = ?", name, player);
}

bool is_own_room(Database& database, PlayerId player, std::string_view code) {
  return database
      .query(
          "SELECT 1 FROM rooms WHERE code = ?2"
          " AND (EXISTS (SELECT 1 FROM seats WHERE room = rooms.id AND player = ?1)"
          "  OR EXISTS (SELECT 1 FROM seat_history WHERE room = rooms.id AND player = ?1)"
          "  OR EXISTS (SELECT 1 FROM uploads WHERE room = rooms.id AND player = ?1))",
          player, code)
      .next();
}

}  // namespace hexhold::storage
