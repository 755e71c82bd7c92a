#include "storage/tables/rooms.hpp"

#include <algorithm>
#include <chrono>

namespace hexhold::storage {

namespace {

/// A person for whom a bot stands in counts as still playing for this long after the last move.
constexpr std::chrono::seconds time_to_return = std::chrono::days{7};

SeatBits seat_bits(std::int64_t stored) { return {static_cast<std::uint64_t>(stored)}; }

void put_people(Database& database, RoomId id, const Room& room) {
  database.run("DELETE FROM seats WHERE room = ?", id);
  for (int index = 0; const Seat& seat : room.seats)
    database.run(
        "INSERT INTO seats (room, seat, player, bot, name, color, refusing, votes_to_abandon,"
        "  skips_building, discard_plan, missed_deadlines) VALUES (?,?,?,?,?,?,?,?,?,?,?)",
        id, index++, seat.player, seat.bot, seat.name, seat.color, as_integer(seat.refusing),
        seat.votes_to_abandon, seat.skips_building, seat.discard_plan, seat.missed_deadlines);

  database.run("DELETE FROM removed_players WHERE room = ?", id);
  for (const PlayerId player : room.removed)
    database.run("INSERT INTO removed_players (room, player) VALUES (?,?)", id, player);
}

void put_history(Database& database, RoomId id, const Room& room) {
  database.run("DELETE FROM seat_history WHERE room = ?", id);
  for (int number = 0; const auto& [moves, seat, kind, holder] : room.history)
    database.run(
        "INSERT INTO seat_history (room, number, moves, seat, kind, player, bot, name)"
        " VALUES (?,?,?,?,?,?,?,?)",
        id, number++, moves, seat, kind, holder.player, holder.bot, holder.name);
}

// A copy that is stored already is left alone, so that a name which has been erased stays erased.
// Its author may also have been erased since the map was read.
void put_room_map(Database& database, RoomId id, const MapCopy* map) {
  if (map == nullptr) {
    database.run("DELETE FROM room_maps WHERE room = ?", id);
    return;
  }
  database.run(
      "REPLACE INTO room_maps (room, key, version, author, name, min_seats, max_seats, layout)"
      " SELECT ?1, ?2, ?3, author, iif(author IS ?4, ?5, ''), ?6, ?7, ?8"
      " FROM (SELECT (SELECT id FROM players WHERE id = ?4) AS author)"
      " WHERE NOT EXISTS (SELECT 1 FROM room_maps WHERE room = ?1 AND key IS ?2 AND version = ?3)",
      id, map->key, map->version, map->author, map->name, map->min_seats, map->max_seats,
      map->layout);
}

// The admin may have deleted the rematch or stopped the game since `room` was read. Neither is
// undone by writing it back.
void put_room(Database& database, RoomId id, const Room& room) {
  const RoomSettings& settings = room.settings;
  database.run(
      "UPDATE rooms SET variant = ?, options = ?, revision = ?, host = ?, seed = ?, timer = ?,"
      " undo = ?, spectators = ?, bot_pace = ?, auto_pass = ?, hide_bank = ?, draw_order = ?,"
      " turn_hours = ?, name = ?, paused_by = ?, history_at_pause = ?,"
      " rematch = (SELECT code FROM rooms WHERE code = ?), stopped_by = coalesce(stopped_by, ?),"
      " changed_at = unixepoch() WHERE id = ?",
      room.variant, room.options, room.revision, room.host, Bytes{room.seed}, settings.timer,
      settings.undo, settings.spectators, settings.bot_pace, settings.auto_pass, settings.hide_bank,
      settings.draw_order, settings.turn_hours, room.name, room.paused_by, room.history_at_pause,
      room.rematch, room.stopped_by, id);
  put_people(database, id, room);
  put_history(database, id, room);
  put_room_map(database, id, room.own_map.get());
}

std::vector<SeatEvent> history_of(Database& database, RoomId room) {
  std::vector<SeatEvent> history;
  Query row = database.query(
      "SELECT moves, seat, kind, player, bot, name FROM seat_history WHERE room = ? ORDER BY "
      "number",
      room);
  while (row.next())
    history.push_back(
        {.moves = static_cast<int>(row.integer(0)),
         .seat = static_cast<int>(row.integer(1)),
         .kind = row.text(2),
         .holder = {
             .player = row.optional_integer(3), .bot = row.optional_text(4), .name = row.text(5)}});
  return history;
}

std::set<PlayerId> removed_from(Database& database, RoomId room) {
  std::set<PlayerId> players;
  Query row = database.query("SELECT player FROM removed_players WHERE room = ?", room);
  while (row.next()) players.insert(row.integer(0));
  return players;
}

std::optional<Branch> branch_of(Database& database, RoomId room) {
  Query row = database.query("SELECT source, moves, snapshot FROM branches WHERE room = ?", room);
  if (!row.next()) return std::nullopt;
  return Branch{row.integer(0), static_cast<int>(row.integer(1)), row.text(2)};
}

SharedMapCopy map_of_room(Database& database, RoomId room) {
  Query row = database.query(
      "SELECT key, version, author, name, min_seats, max_seats, layout FROM room_maps"
      " WHERE room = ?",
      room);
  if (!row.next()) return nullptr;
  return std::make_shared<const MapCopy>(MapCopy{.key = row.optional_text(0),
                                                 .version = static_cast<int>(row.integer(1)),
                                                 .author = row.optional_integer(2),
                                                 .name = row.text(3),
                                                 .min_seats = static_cast<int>(row.integer(4)),
                                                 .max_seats = static_cast<int>(row.integer(5)),
                                                 .layout = row.text(6)});
}

std::optional<LeagueTag> league_of(Database& database, RoomId room) {
  Query row = database.query(
      "SELECT id, name FROM league_games JOIN leagues ON id = league WHERE room = ?", room);
  if (!row.next()) return std::nullopt;
  return LeagueTag{row.integer(0), row.text(1)};
}

}  // namespace

std::optional<RoomId> add_room(Database& database, const Room& room) {
  if (database.query("SELECT 1 FROM rooms WHERE code = ?", room.code).next()) return std::nullopt;
  database.run("INSERT INTO rooms (code, variant, options) VALUES (?,?,?)", room.code, room.variant,
               room.options);
  const RoomId id = database.last_inserted_id();
  put_room(database, id, room);
  if (const auto& branch = room.branch)
    database.run("INSERT INTO branches (room, source, moves, snapshot) VALUES (?,?,?,?)", id,
                 branch->source, branch->moves, branch->snapshot);
  return id;
}

void update_room(Database& database, const Room& room) { put_room(database, room.id, room); }

std::optional<Room> find_room(Database& database, std::string_view code) {
  Query row = database.query(
      "SELECT id, variant, options, host,"
      "  timer, undo, spectators, bot_pace, auto_pass, hide_bank, draw_order, turn_hours,"
      "  rematch, history_at_pause, stopped_by, name,"
      "  EXISTS (SELECT 1 FROM rooms AS next WHERE next.code = rooms.rematch AND next.started),"
      "  EXISTS (SELECT 1 FROM channels WHERE room = rooms.id),"
      "  paused_by, seed, revision"
      " FROM rooms WHERE code = ?",
      code);
  if (!row.next()) return std::nullopt;

  Room room{.id = row.integer(0),
            .code = std::string{code},
            .variant = row.text(1),
            .options = row.text(2),
            .host = row.optional_integer(3),
            .seats = seats_of(database, row.integer(0)),
            .settings = {.timer = row.text(4),
                         .undo = row.integer(5) != 0,
                         .spectators = row.integer(6) != 0,
                         .bot_pace = row.text(7),
                         .auto_pass = row.integer(8) != 0,
                         .hide_bank = row.integer(9) != 0,
                         .draw_order = row.integer(10) != 0,
                         .turn_hours = static_cast<int>(row.integer(11))},
            .removed = removed_from(database, row.integer(0)),
            .rematch = row.optional_text(12),
            .branch = branch_of(database, row.integer(0)),
            .history = history_of(database, row.integer(0)),
            .history_at_pause = static_cast<int>(row.integer(13)),
            .stopped_by = row.optional_text(14),
            .name = row.optional_text(15),
            .own_map = map_of_room(database, row.integer(0)),
            .has_rematch_started = row.integer(16) != 0,
            .league = league_of(database, row.integer(0)),
            .posts_to_discord = row.integer(17) != 0};
  if (const auto revision = row.optional_integer(20)) room.revision = static_cast<int>(*revision);
  if (const auto seat = row.optional_integer(18)) room.paused_by = static_cast<int>(*seat);
  const Bytes seed = row.bytes(19);
  if (seed.size() != room.seed.size()) throw Error{"the stored room is damaged"};
  std::ranges::copy(seed, room.seed.begin());
  return room;
}

std::vector<Seat> seats_of(Database& database, RoomId room) {
  std::vector<Seat> seats;
  Query row = database.query(
      "SELECT player, bot, name, color, refusing, votes_to_abandon, skips_building, discard_plan,"
      "  missed_deadlines FROM seats WHERE room = ? ORDER BY seat",
      room);
  while (row.next())
    seats.push_back({.player = row.optional_integer(0),
                     .bot = row.optional_text(1),
                     .name = row.text(2),
                     .color = row.text(3),
                     .refusing = seat_bits(row.integer(4)),
                     .votes_to_abandon = row.integer(5) != 0,
                     .skips_building = row.integer(6) != 0,
                     .discard_plan = row.optional_text(7),
                     .missed_deadlines = static_cast<int>(row.integer(8))});
  return seats;
}

std::optional<std::string> find_predecessor(Database& database, RoomId rematch) {
  Query row = database.query(
      "SELECT code FROM rooms WHERE rematch = (SELECT code FROM rooms WHERE id = ?)", rematch);
  return row.next() ? std::optional{row.text(0)} : std::nullopt;
}

std::vector<std::string> find_deserted_games(Database& database) {
  std::vector<std::string> codes;
  // CROSS JOIN fixes the order, so that the room and seats of a daily game that goes on are not
  // read.
  Query row = database.query(
      "SELECT code FROM standings CROSS JOIN rooms ON id = standings.room"
      " WHERE standings.room NOT IN (SELECT room FROM daily_games WHERE wake_at IS NOT NULL)"
      " AND NOT EXISTS"
      " (SELECT 1 FROM seats WHERE room = id AND player IS NOT NULL AND (playing >> seat) & 1"
      "  AND (bot IS NULL OR moved_at > unixepoch() - ?))",
      time_to_return.count());
  while (row.next()) codes.push_back(row.text(0));
  return codes;
}

std::vector<OpenRoom> open_rooms_of(Database& database, PlayerId player, int most) {
  std::vector<OpenRoom> rooms;
  Query row = database.query(
      "SELECT id, code, variant, moved_at IS NOT NULL, seat, coalesce(waiting, 0) AS awaited,"
      "  coalesce(moved_at, changed_at) AS last_change, rooms.name,"
      "  (SELECT unix_seconds + (due_at - ms) / 1000 FROM deadlines, uptime"
      "   WHERE deadlines.room = id AND deadlines.seat = seats.seat),"
      "  (SELECT (offered >> seat) & 1 FROM daily_games WHERE daily_games.room = id)"
      " FROM seats JOIN rooms ON id = seats.room LEFT JOIN standings ON standings.room = id"
      " WHERE player = ? AND ((playing >> seat) & 1 OR NOT started)"
      " ORDER BY (awaited >> seat) & 1 DESC, last_change DESC, id DESC LIMIT ?",
      player, most);
  while (row.next())
    rooms.push_back({.code = row.text(1),
                     .variant = row.text(2),
                     .has_started = row.integer(3) != 0,
                     .own_seat = static_cast<int>(row.integer(4)),
                     .waiting = seat_bits(row.integer(5)),
                     .changed_at = row.integer(6),
                     .seats = seats_of(database, row.integer(0)),
                     .name = row.optional_text(7),
                     .deadline = row.optional_integer(8),
                     .has_offer = row.integer(9) != 0});
  return rooms;
}

RoomCodes room_codes(Query rows) {
  RoomCodes found;
  while (rows.next()) found.insert(rows.text(0));
  return found;
}

}  // namespace hexhold::storage
