#include "storage/players.hpp"

namespace hexhold::storage {

Player add_player(Database& database, Bytes token_hash, std::string_view name) {
  database.run("INSERT INTO players (token_hash, name) VALUES (?, ?)", token_hash, name);
  return {.id = database.last_inserted_id(), .name = std::string{name}};
}

std::optional<Player> find_player(Database& database, Bytes token_hash) {
  Query row = database.query("SELECT id, name FROM players WHERE token_hash = ?", token_hash);
  if (!row.next()) return std::nullopt;
  return Player{.id = row.integer(0), .name = row.text(1)};
}

void rename_player(Database& database, PlayerId player, std::string_view name) {
  database.run("UPDATE players SET name = ? WHERE id = ?", name, player);
}

}  // namespace hexhold::storage
