#include "storage/tables/players/devices.hpp"

#include <algorithm>

namespace hexhold::storage {

namespace {

TokenHash token_hash_in(const Query& row) {
  TokenHash hash{};
  const Bytes stored = row.bytes(0);
  if (stored.size() != hash.size()) throw Error{"a stored token is damaged"};
  std::ranges::copy(stored, hash.begin());
  return hash;
}

Device device_in(const Query& row) {
  return {.hash = token_hash_in(row),
          .label = {.browser = row.optional_text(1), .system = row.optional_text(2)},
          .seen_at = row.optional_integer(3),
          .is_unused = row.integer(4) != 0};
}

/// A script may say hello by key any number of times, and must not push a phone out. So tokens that
/// never came back go first, then those of scripts, and last those that get notices.
void limit_devices(Database& database, PlayerId player, const std::set<TokenHash>& connected) {
  std::vector<TokenHash> ranked;
  for (Query row = database.query(
           "SELECT hash FROM tokens WHERE player = ?"
           " ORDER BY EXISTS (SELECT 1 FROM channels WHERE device = hash), unused DESC,"
           "  browser IS NULL AND seen_at IS NOT NULL DESC, seen_at",
           player);
       row.next();)
    ranked.push_back(token_hash_in(row));

  auto surplus = std::ssize(ranked) - max_devices;
  for (const TokenHash& hash : ranked)
    if (!connected.contains(hash) && surplus-- > 0)
      database.run("DELETE FROM tokens WHERE hash = ?", Bytes{hash});
}

}  // namespace

std::vector<Device> devices_of(Database& database, PlayerId player) {
  std::vector<Device> devices;
  Query row = database.query(
      "SELECT hash, browser, system, seen_at, unused FROM tokens WHERE player = ?"
      " ORDER BY seen_at DESC",
      player);
  while (row.next()) devices.push_back(device_in(row));
  return devices;
}

std::optional<Device> find_device(Database& database, Bytes token_hash) {
  Query row = database.query(
      "SELECT hash, browser, system, seen_at, unused FROM tokens WHERE hash = ?", token_hash);
  return row.next() ? std::optional{device_in(row)} : std::nullopt;
}

void touch_device(Database& database, Bytes token_hash) {
  database.run("UPDATE tokens SET seen_at = unixepoch(), unused = FALSE WHERE hash = ?",
               token_hash);
}

void label_device(Database& database, Bytes token_hash, const DeviceLabel& label) {
  database.run("UPDATE tokens SET browser = ?, system = ? WHERE hash = ?", label.browser,
               label.system, token_hash);
  touch_device(database, token_hash);
}

void sign_out(Database& database, PlayerId player, Bytes token_hash) {
  database.run("DELETE FROM tokens WHERE hash = ?", token_hash);
  database.run("DELETE FROM device_keys WHERE player = ?", player);
  database.run("INSERT INTO signed_out_tokens (hash, player) VALUES (?,?)", token_hash, player);
  database.run(
      "DELETE FROM signed_out_tokens WHERE rowid IN (SELECT rowid FROM signed_out_tokens"
      " WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
      player, max_devices);
}

bool was_signed_out(Database& database, Bytes token_hash) {
  return database.query("SELECT 1 FROM signed_out_tokens WHERE hash = ?", token_hash).next();
}

void put_device_key(Database& database, PlayerId player, Bytes key_hash,
                    std::chrono::seconds life) {
  database.run("REPLACE INTO device_keys (player, hash, expires_at) VALUES (?, ?, unixepoch() + ?)",
               player, key_hash, life.count());
}

bool put_personal_key(Database& database, PlayerId player, Bytes key_hash) {
  database.run("DELETE FROM personal_keys WHERE player = ?", player);
  database.run("INSERT INTO personal_keys (hash, player) SELECT ?, id FROM players WHERE id = ?",
               key_hash, player);
  return database.rows_changed() > 0;
}

std::optional<Player> find_key_owner(Database& database, Bytes key_hash) {
  Query row = database.query(
      "SELECT id, name FROM players WHERE id IN (SELECT player FROM personal_keys WHERE hash = ?1"
      " UNION SELECT player FROM device_keys WHERE hash = ?1 AND expires_at > unixepoch())",
      key_hash);
  if (!row.next()) return std::nullopt;
  return Player{.id = row.integer(0), .name = row.text(1)};
}

std::optional<std::int64_t> personal_key_date(Database& database, PlayerId player) {
  Query row = database.query("SELECT max(made_at) FROM personal_keys WHERE player = ?", player);
  row.next();
  return row.optional_integer(0);
}

std::optional<Player> add_device(Database& database, Bytes key_hash, const TokenHash& token_hash,
                                 std::set<TokenHash> connected) {
  std::optional<Player> owner = find_key_owner(database, key_hash);
  if (!owner) return std::nullopt;

  database.run("DELETE FROM device_keys WHERE hash = ?", key_hash);
  database.run("INSERT INTO tokens (hash, player, seen_at, unused) VALUES (?,?, unixepoch(), TRUE)",
               Bytes{token_hash}, owner->id);
  connected.insert(token_hash);
  limit_devices(database, owner->id, connected);
  return owner;
}

}  // namespace hexhold::storage
