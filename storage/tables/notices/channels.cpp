#include "storage/tables/notices/channels.hpp"

namespace hexhold::storage {

void put_channel(Database& database, const ChannelOwner& owner, const ChannelAddress& address) {
  if (find_channel_url(database, owner) != address.url) delete_channel(database, owner);
  if (owner.device)
    database.run("DELETE FROM channels WHERE url = ? AND device != ?", address.url, owner.device);
  database.run(
      "INSERT INTO channels (device, player, room, league, url, language, p256dh, auth,"
      "  paused_until) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8,"
      "  (SELECT coalesce(max(paused_until), 0) FROM channels WHERE url = ?5))"
      " ON CONFLICT DO UPDATE SET language = ?6, p256dh = ?7, auth = ?8",
      owner.device, owner.player, owner.room, owner.league, address.url, address.language,
      address.p256dh, address.auth);
}

void delete_channel(Database& database, const ChannelOwner& owner) {
  database.run("DELETE FROM channels WHERE device = ? OR player = ? OR room = ? OR league = ?",
               owner.device, owner.player, owner.room, owner.league);
}

std::optional<std::string> find_channel_url(Database& database, const ChannelOwner& owner) {
  Query row = database.query(
      "SELECT url FROM channels WHERE device = ? OR player = ? OR room = ? OR league = ?",
      owner.device, owner.player, owner.room, owner.league);
  return row.next() ? std::optional{row.text(0)} : std::nullopt;
}

void merge_channels(Database& database, PlayerId from, PlayerId into) {
  database.run("UPDATE OR IGNORE channels SET player = ? WHERE player = ?", into, from);
  delete_channel(database, {.player = from});
}

}  // namespace hexhold::storage
