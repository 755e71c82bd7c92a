#include "storage/tables/games/history.hpp"

namespace hexhold::storage {

namespace {

struct Participant {
  PlayerId id = 0;
  bool won = false;
  bool stayed = true;  ///< False of someone whose seat was given to another.
};

std::vector<Participant> participants(Database& database, RoomId room) {
  std::vector<Participant> found;
  Query row = database.query(
      "SELECT player, max(won), max(stayed) FROM ("
      "  SELECT player, winners.seat IS NOT NULL AS won, TRUE AS stayed"
      "   FROM seats LEFT JOIN winners USING (room, seat) WHERE room = ?1"
      "  UNION SELECT player, FALSE, TRUE FROM uploads WHERE room = ?1"
      // The entries before a fork are those of another game.
      "  UNION SELECT player, FALSE, FALSE FROM seat_history WHERE room = ?1 AND kind = "
      "'taken_over'"
      "   AND number > (SELECT coalesce(max(number), -1) FROM seat_history"
      "    WHERE room = ?1 AND kind = 'played_on'))"
      " WHERE player IS NOT NULL GROUP BY player",
      room);
  while (row.next())
    found.push_back(
        {.id = row.integer(0), .won = row.integer(1) != 0, .stayed = row.integer(2) != 0});
  return found;
}

void add_entry(Database& database, RoomId room, const Results& more) {
  Query shelf = database.query(
      "INSERT INTO shelves (player, friend, variant, size, played, won, they_won)"
      " VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6) ON CONFLICT DO UPDATE"
      " SET size = size + 1, played = played + ?4, won = won + ?5, they_won = they_won + ?6"
      " RETURNING id, size",
      more.filter.player, more.filter.with, more.filter.variant, more.played, more.won,
      more.they_won);
  shelf.next();
  database.run("INSERT INTO shelved_games (shelf, place, room) VALUES (?,?,?)", shelf.integer(0),
               shelf.integer(1), room);
}

/// What a game adds to the results of each filter that it matches. Empty until the game is over.
std::vector<Results> shares_of(Database& database, RoomId room) {
  Query game = database.query(
      "SELECT variant, (ending IS NOT 'abandoned' OR stopped_by IS 'desertion')"
      "  AND uploads.room IS NULL AND branches.room IS NULL"
      " FROM rooms JOIN games ON games.room = id LEFT JOIN uploads ON uploads.room = id"
      " LEFT JOIN branches ON branches.room = id WHERE id = ? AND finished_at IS NOT NULL",
      room);
  if (!game.next()) return {};
  const bool counts = game.integer(1) != 0;

  std::vector<Results> shares;
  const std::vector<Participant> people = participants(database, room);
  for (const Participant& player : people) {
    for (const Participant& other : people) {
      // A player paired with themselves gives the filters that name no friend.
      const PlayerId with = other.id == player.id ? 0 : other.id;
      const int weight = counts && player.stayed && other.stayed ? 1 : 0;
      for (const std::string& variant : {game.text(0), std::string{}})
        shares.push_back({.filter = {.player = player.id, .with = with, .variant = variant},
                          .played = weight,
                          .won = player.won ? weight : 0,
                          .they_won = other.won ? weight : 0});
    }
  }
  return shares;
}

}  // namespace

void add_to_history(Database& database, RoomId room) {
  for (const Results& share : shares_of(database, room)) add_entry(database, room, share);
}

void remove_from_history(Database& database, RoomId room) {
  database.run("DELETE FROM shelved_games WHERE room = ?", room);
  for (const auto& [filter, name, played, won, they_won] : shares_of(database, room)) {
    database.run(
        "UPDATE shelves SET played = played - ?, won = won - ?, they_won = they_won - ?"
        " WHERE player = ? AND friend = ? AND variant = ?",
        played, won, they_won, filter.player, filter.with, filter.variant);
    database.run(
        "DELETE FROM shelves WHERE player = ? AND friend = ? AND variant = ?"
        " AND NOT EXISTS (SELECT 1 FROM shelved_games WHERE shelf = id)",
        filter.player, filter.with, filter.variant);
  }
}

void merge_histories(Database& database, PlayerId from, PlayerId into) {
  // Most merges are of a newcomer, and then a long history need not be listed afresh.
  if (!database.query("SELECT 1 FROM shelves WHERE player = ?", from).next()) return;

  std::vector<RoomId> oldest_first;
  for (Query row = database.query(
           "SELECT room FROM shelves JOIN shelved_games ON shelf = id JOIN games USING (room)"
           " WHERE player IN (?,?) AND friend = 0 AND variant = ''"
           " GROUP BY room ORDER BY finished_at, max(place), room",
           from, into);
       row.next();)
    oldest_first.push_back(row.integer(0));

  database.run("DELETE FROM shelves WHERE player IN (?1, ?2) OR friend IN (?1, ?2)", from, into);
  for (const RoomId room : oldest_first)
    for (const Results& share : shares_of(database, room))
      if (share.filter.player == into || share.filter.with == into)
        add_entry(database, room, share);
}

std::vector<HistoryEntry> read_history(Database& database, const HistoryFilter& filter,
                                       std::int64_t before, int limit) {
  std::vector<HistoryEntry> games;
  Query row = database.query(
      "SELECT place, code FROM shelved_games JOIN rooms ON rooms.id = room"
      " WHERE shelf = (SELECT id FROM shelves WHERE player = ? AND friend = ? AND variant = ?)"
      " AND place < ? ORDER BY place DESC LIMIT ?",
      filter.player, filter.with, filter.variant, before, limit);
  while (row.next()) games.push_back({.place = row.integer(0), .code = row.text(1)});
  return games;
}

std::vector<Results> results_of(Database& database, PlayerId player) {
  std::vector<Results> results;
  Query row = database.query(
      "SELECT friend, variant, name, played, won, they_won"
      " FROM shelves LEFT JOIN players ON players.id = friend"
      " WHERE player = ? AND (friend = 0) != (variant = '') ORDER BY played DESC, shelves.id",
      player);
  while (row.next())
    results.push_back({.filter = {.player = player, .with = row.integer(0), .variant = row.text(1)},
                       .friend_name = row.text(2),
                       .played = static_cast<int>(row.integer(3)),
                       .won = static_cast<int>(row.integer(4)),
                       .they_won = static_cast<int>(row.integer(5))});
  return results;
}

}  // namespace hexhold::storage
