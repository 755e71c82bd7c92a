#include "storage/tables/games/archive.hpp"

#include <algorithm>
#include <utility>

#include "storage/tables/games/history.hpp"

namespace hexhold::storage {

std::optional<ArchivedGame> find_archived_game(Database& database, Room room) {
  Query row = database.query(
      "SELECT started_at, finished_at, seed, coalesce(branches.moves, seed_from),"
      " uploads.room IS NOT NULL, last_view,"
      " json_valid(?2) AND json_valid(board) AND json_valid(first_view)"
      "  AND (finished_at IS NULL OR json_valid(last_view))"
      " FROM games LEFT JOIN uploads USING (room) LEFT JOIN branches USING (room) WHERE room = ?1",
      room.id, room.options);
  if (!row.next()) return std::nullopt;
  // These texts are pasted into responses unparsed, so a damaged one would break a whole response.
  if (row.integer(6) == 0)
    throw Error{"the game of room " + std::to_string(room.id) + " is damaged"};

  const int moves = count_moves(database, room.id);
  ArchivedGame game{.room = std::move(room),
                    .started_at = row.integer(0),
                    .finished_at = row.optional_integer(1),
                    .inherited_moves = row.optional_integer(3),
                    .uploaded = row.integer(4) != 0,
                    .moves = moves,
                    .last_view = row.text(5)};
  if (const Bytes seed = row.bytes(2); seed.size() == Seed{}.size())
    std::ranges::copy(seed, game.seed.emplace().begin());
  return game;
}

PackedGameLog read_game_log(Database& database, RoomId room) {
  Query game = database.query("SELECT first_view FROM games WHERE room = ?", room);
  if (!game.next()) throw Error{"there is no such game"};
  return {
      .first_view = game.text(0), .moves = {database, room}, .times = move_times(database, room)};
}

std::string read_board(Database& database, RoomId room) {
  Query game = database.query("SELECT board FROM games WHERE room = ?", room);
  if (!game.next()) throw Error{"there is no such game"};
  return game.text(0);
}

std::size_t Upload::size() const {
  std::size_t bytes = board.size() + first_view.size() + last_view.size() + map_bytes;
  for (const Chapter& chapter : chapters) bytes += chapter.packed.size();
  return bytes;
}

void add_upload(Database& database, RoomId room, PlayerId uploader, const Upload& upload) {
  database.run(
      "INSERT INTO games (room, finished_at, seed, board, first_view, last_view)"
      " VALUES (?, unixepoch(), coalesce(?, x''), ?, ?, ?)",
      room, upload.seed ? std::optional{Bytes{*upload.seed}} : std::nullopt, upload.board,
      upload.first_view, upload.last_view);
  database.run("INSERT INTO uploads (room, player, seed_from, digest, size) VALUES (?,?,?,?,?)",
               room, uploader, upload.seed_from, Bytes{upload.digest},
               static_cast<std::int64_t>(upload.size()));
  for (const Chapter& chapter : upload.chapters) add_chapter(database, room, chapter);
  add_to_history(database, room);
}

std::optional<std::string> find_upload(Database& database, PlayerId uploader,
                                       const Digest& digest) {
  Query row = database.query(
      "SELECT code FROM uploads JOIN rooms ON id = room WHERE player = ? AND digest = ?", uploader,
      Bytes{digest});
  return row.next() ? std::optional{row.text(0)} : std::nullopt;
}

bool is_upload(Database& database, RoomId room) {
  return database.query("SELECT 1 FROM uploads WHERE room = ?", room).next();
}

std::optional<PlayerId> uploader_of(Database& database, RoomId room) {
  Query row = database.query("SELECT player FROM uploads WHERE room = ?", room);
  return row.next() ? row.optional_integer(0) : std::nullopt;
}

UploadedBytes uploaded_bytes(Database& database, PlayerId player) {
  Query row =
      database.query("SELECT sum(size) FILTER (WHERE player = ?), sum(size) FROM uploads", player);
  row.next();
  return {.own = static_cast<std::size_t>(row.integer(0)),
          .all = static_cast<std::size_t>(row.integer(1))};
}

std::optional<std::string> find_analysis(Database& database, RoomId room, int method) {
  Query row =
      database.query("SELECT analysis FROM analyses WHERE room = ? AND method = ?", room, method);
  return row.next() ? std::optional{row.text(0)} : std::nullopt;
}

void put_analysis(Database& database, RoomId room, int method, const std::string& analysis) {
  database.run(
      "REPLACE INTO analyses (room, method, analysis) SELECT room, ?, ? FROM games WHERE room = ?",
      method, analysis, room);
}

}  // namespace hexhold::storage
