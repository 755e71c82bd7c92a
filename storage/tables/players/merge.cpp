#include "storage/tables/players/merge.hpp"

#include <cstdint>
#include <vector>

#include "storage/tables/games/history.hpp"
#include "storage/tables/leagues/leagues.hpp"
#include "storage/tables/notices/channels.hpp"

namespace hexhold::storage {

namespace {

constexpr int max_personal_keys = 10;

struct SecondSeat {
  RoomId room = 0;
  std::int64_t seat = 0;
  std::int64_t kept_seat = 0;
};

/// Where both players have a seat, the merged player keeps the one that won, else the one with the
/// better place in a league, else that of `into`.
std::vector<SecondSeat> find_second_seats(Database& database, PlayerId from, PlayerId into) {
  std::vector<SecondSeat> found;
  Query row = database.query(
      "SELECT * FROM (SELECT room, seat, first_value(seat) OVER"
      "  (PARTITION BY room ORDER BY winners.seat IS NULL, place, player = ?1) AS kept"
      " FROM seats LEFT JOIN winners USING (room, seat) LEFT JOIN league_results USING (room, seat)"
      " WHERE player IN (?1, ?2)) WHERE seat != kept",
      from, into);
  while (row.next()) found.push_back({row.integer(0), row.integer(1), row.integer(2)});
  return found;
}

/// Nobody has two seats in a room. The second is free in a lobby, and keeps its name in a game.
void give_up_second_seats(Database& database, PlayerId from, PlayerId into) {
  database.run("UPDATE second_seats SET player = ?2 WHERE player = ?1", from, into);
  for (const auto& [room, seat, kept_seat] : find_second_seats(database, from, into)) {
    database.run(
        "UPDATE seats SET player = NULL, bot = NULL, votes_to_abandon = 0,"
        "  name = iif((SELECT started FROM rooms WHERE id = room), name, '')"
        " WHERE room = ? AND seat = ?",
        room, seat);
    database.run("INSERT INTO second_seats SELECT id, ?2, ?3 FROM rooms WHERE id = ?1 AND started",
                 room, seat, into);
    // If either seat counted as a member's, the kept one does, and only that.
    database.run(
        "UPDATE league_results SET by_member = (seat = ?3) WHERE room = ?1 AND seat IN (?2, ?3)"
        " AND (SELECT by_member FROM league_results WHERE room = ?1 AND seat = ?2)",
        room, seat, kept_seat);
  }
}

void merge_places_in_rooms(Database& database, PlayerId from, PlayerId into) {
  give_up_second_seats(database, from, into);
  database.run("UPDATE seats SET player = ?2 WHERE player = ?1", from, into);
  database.run("UPDATE seat_history SET player = ?2 WHERE player = ?1", from, into);
  database.run("UPDATE chat SET player = ?2 WHERE player = ?1", from, into);
  database.run("UPDATE rooms SET host = ?2 WHERE host = ?1", from, into);
  database.run("UPDATE OR REPLACE removed_players SET player = ?2 WHERE player = ?1", from, into);
  database.run(
      "DELETE FROM removed_players WHERE player = ?1"
      " AND room IN (SELECT room FROM seats WHERE player = ?1)",
      into);
}

/// A record that both have uploaded stays twice, because there may be links to either copy.
void merge_uploads(Database& database, PlayerId from, PlayerId into) {
  database.run(
      "UPDATE uploads SET player = ?2,"
      "  digest = iif(digest IN (SELECT digest FROM uploads WHERE player = ?2), NULL, digest)"
      " WHERE player = ?1",
      from, into);
}

/// All of them stay, even past the quota, because there may be links to any.
void merge_maps(Database& database, PlayerId from, PlayerId into) {
  database.run("UPDATE maps SET player = ?2 WHERE player = ?1", from, into);
  database.run("UPDATE room_maps SET author = ?2 WHERE author = ?1", from, into);
}

/// A personal link of `from` may be in a password manager, so it keeps working.
void merge_credentials(Database& database, PlayerId from, PlayerId into) {
  database.run("UPDATE tokens SET player = ?2 WHERE player = ?1", from, into);
  database.run("UPDATE signed_out_tokens SET player = ?2 WHERE player = ?1", from, into);
  database.run("DELETE FROM device_keys WHERE player IN (?,?)", from, into);
  database.run(
      "DELETE FROM personal_keys WHERE rowid IN (SELECT rowid FROM personal_keys"
      " WHERE player IN (?1, ?2) ORDER BY player = ?1, rowid DESC LIMIT -1 OFFSET ?3)",
      from, into, max_personal_keys);
  database.run("UPDATE personal_keys SET player = ?2 WHERE player = ?1", from, into);
}

}  // namespace

PlayerFacts facts_of(Database& database, PlayerId player) {
  Query row = database.query(
      "SELECT created_at,"
      " (SELECT count(*) FROM shelves JOIN shelved_games ON shelf = shelves.id"
      "  WHERE player = ?1 AND friend = 0 AND variant = ''),"
      " (SELECT count(*) FROM seats JOIN rooms ON rooms.id = seats.room"
      "  LEFT JOIN standings USING (room)"
      "  WHERE player = ?1 AND ((playing >> seat) & 1 OR NOT started))"
      " FROM players WHERE id = ?1",
      player);
  if (!row.next()) return {};
  return {.created_at = row.integer(0), .past_games = row.integer(1), .open_games = row.integer(2)};
}

std::optional<std::string> find_shared_running_game(Database& database, PlayerId one,
                                                    PlayerId other) {
  Query row = database.query(
      "SELECT code FROM rooms JOIN standings ON standings.room = id WHERE id IN"
      " (SELECT room FROM seats WHERE player = ?"
      "  INTERSECT SELECT room FROM seats WHERE player = ?)",
      one, other);
  return row.next() ? std::optional{row.text(0)} : std::nullopt;
}

AffectedRooms merge_players(Database& database, PlayerId from, PlayerId into) {
  AffectedRooms affected{.changed = rooms_naming(database, from)};
  merge_places_in_rooms(database, from, into);
  merge_uploads(database, from, into);
  merge_maps(database, from, into);
  merge_histories(database, from, into);
  merge_league_members(database, from, into);
  merge_channels(database, from, into);
  merge_credentials(database, from, into);
  database.run(
      "UPDATE players SET created_at = (SELECT min(created_at) FROM players WHERE id IN (?1, ?2))"
      " WHERE id = ?2",
      from, into);
  database.run("DELETE FROM players WHERE id = ?", from);
  return affected;
}

}  // namespace hexhold::storage
