#include "storage/history.hpp"

namespace hexhold::storage {

namespace {

struct Participant {
  PlayerId id = 0;
  bool won = false;
};

std::vector<Participant> participants(Database& database, RoomId room) {
  std::vector<Participant> found;
  Query row = database.query(
      "SELECT player, winners.seat IS NOT NULL FROM seats LEFT JOIN winners USING (room, seat)"
      " WHERE room = ?1 AND player IS NOT NULL"
      " UNION SELECT player, FALSE FROM uploads WHERE room = ?1",
      room);
  while (row.next()) found.push_back({.id = row.integer(0), .won = row.integer(1) != 0});
  return found;
}

void shelve(Database& database, RoomId room, const Tally& more) {
  Query shelf = database.query(
      "INSERT INTO shelves (player, friend, variant, size, played, won, they_won)"
      " VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6) ON CONFLICT DO UPDATE"
      " SET size = size + 1, played = played + ?4, won = won + ?5, they_won = they_won + ?6"
      " RETURNING id, size",
      more.shelf.player, more.shelf.with, more.shelf.variant, more.played, more.won, more.they_won);
  shelf.next();
  database.run("INSERT INTO shelved_games (shelf, place, room) VALUES (?,?,?)", shelf.integer(0),
               shelf.integer(1), room);
}

/// What a game adds to each shelf that it goes on. Nothing until it is over.
std::vector<Tally> shares_of(Database& database, RoomId room) {
  Query game = database.query(
      "SELECT variant, ending IS NOT 'abandoned' AND uploads.room IS NULL AND branches.room IS NULL"
      " FROM rooms JOIN games ON games.room = id LEFT JOIN uploads ON uploads.room = id"
      " LEFT JOIN branches ON branches.room = id WHERE id = ? AND finished_at IS NOT NULL",
      room);
  if (!game.next()) return {};
  const int weight = static_cast<int>(game.integer(1));

  std::vector<Tally> shares;
  const std::vector<Participant> people = participants(database, room);
  for (const Participant& player : people) {
    for (const Participant& other : people) {
      // Paired with themselves, a player stands for the shelves that ask for no friend.
      const PlayerId with = other.id == player.id ? 0 : other.id;
      for (const std::string& variant : {game.text(0), std::string{}})
        shares.push_back({.shelf = {.player = player.id, .with = with, .variant = variant},
                          .played = weight,
                          .won = player.won ? weight : 0,
                          .they_won = other.won ? weight : 0});
    }
  }
  return shares;
}

}  // namespace

void add_to_history(Database& database, RoomId room) {
  for (const Tally& share : shares_of(database, room)) shelve(database, room, share);
}

void remove_from_history(Database& database, RoomId room) {
  database.run("DELETE FROM shelved_games WHERE room = ?", room);
  for (const auto& [shelf, name, played, won, they_won] : shares_of(database, room)) {
    database.run(
        "UPDATE shelves SET played = played - ?, won = won - ?, they_won = they_won - ?"
        " WHERE player = ? AND friend = ? AND variant = ?",
        played, won, they_won, shelf.player, shelf.with, shelf.variant);
    database.run(
        "DELETE FROM shelves WHERE player = ? AND friend = ? AND variant = ?"
        " AND NOT EXISTS (SELECT 1 FROM shelved_games WHERE shelf = id)",
        shelf.player, shelf.with, shelf.variant);
  }
}

std::vector<ShelvedGame> games_on(Database& database, const Shelf& shelf, std::int64_t before,
                                  int limit) {
  std::vector<ShelvedGame> games;
  Query row = database.query(
      "SELECT place, code FROM shelved_games JOIN rooms ON rooms.id = room"
      " WHERE shelf = (SELECT id FROM shelves WHERE player = ? AND friend = ? AND variant = ?)"
      " AND place < ? ORDER BY place DESC LIMIT ?",
      shelf.player, shelf.with, shelf.variant, before, limit);
  while (row.next()) games.push_back({.place = row.integer(0), .code = row.text(1)});
  return games;
}

std::vector<Tally> tallies_of(Database& database, PlayerId player) {
  std::vector<Tally> tallies;
  Query row = database.query(
      "SELECT friend, variant, name, played, won, they_won"
      " FROM shelves LEFT JOIN players ON players.id = friend"
      " WHERE player = ? AND (friend = 0) != (variant = '') ORDER BY played DESC, shelves.id",
      player);
  while (row.next())
    tallies.push_back({.shelf = {.player = player, .with = row.integer(0), .variant = row.text(1)},
                       .friend_name = row.text(2),
                       .played = static_cast<int>(row.integer(3)),
                       .won = static_cast<int>(row.integer(4)),
                       .they_won = static_cast<int>(row.integer(5))});
  return tallies;
}

}  // namespace hexhold::storage
