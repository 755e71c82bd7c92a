#include "server/rooms/persistence.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "protocol/journal/journal.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "storage/tables/archive.hpp"

namespace hexhold::server {

namespace {

/// How far back a `state` message's log goes, and how far back the bots of a resumed game count
/// cards.
constexpr int moves_in_log = 200;

std::vector<storage::LoggedMove> read_last_moves(storage::Database& database, storage::RoomId room,
                                                 int moves) {
  return storage::read_moves(database, room, moves - moves_in_log + 1);
}

std::unique_ptr<Match> read_match(storage::Database& database, const storage::Room& room) {
  const auto saved = storage::find_game(database, room.id);
  if (!saved) return nullptr;
  auto match = std::make_unique<Match>(seating::setup_of(room), *saved);
  if (!match->is_over()) match->count_cards(read_last_moves(database, room.id, match->moves()));
  return match;
}

void store_new_match(storage::Database& database, storage::RoomId room, const Match& match) {
  // The admin may just have erased a player, before the table has heard of it.
  const std::vector<storage::Seat> seats = storage::seats_of(database, room);
  if (seats.empty() || std::ranges::any_of(seats, &storage::Seat::is_free))
    throw storage::Error{"the lobby has changed"};
  storage::add_game(database, room, match.as_new_game());
}

}  // namespace

std::unique_ptr<Table> read_table(storage::Database& database, const Settings& settings,
                                  const std::string& code) {
  const auto room = storage::find_room(database, code);
  if (!room || storage::is_upload(database, room->id)) return nullptr;
  try {
    Chat chat{storage::chat_of(database, room->id)};
    return std::make_unique<Table>(settings, *room, read_match(database, *room), std::move(chat));
  } catch (const std::exception& fault) {
    throw storage::Error{fmt::format("room {}: {}", room->id, fault.what())};
  }
}

void store_change(storage::Database& database, storage::RoomId room, Change& change) {
  if (change.rematch) change.room->rematch = add_new_room(database, *change.rematch);
  if (change.room) storage::update_room(database, *change.room);
  if (change.new_match) store_new_match(database, room, *change.new_match);
  for (const PreparedMove& move : change.moves) storage::add_move(database, room, move.stored);
  if (change.undo) storage::undo_move(database, room, change.undo->stored);
  if (change.chat)
    storage::add_chat_line(database, room, change.chat->line, change.chat->lines_kept);
}

void read_recent_events(storage::Database& database, storage::RoomId room,
                        StateReceivers& receivers) {
  const auto moves = read_last_moves(database, room, receivers.moves);
  for (auto& [viewer, entries] : receivers.recent_events) {
    entries.clear();  // A transaction that was rolled back runs again.
    for (const storage::LoggedMove& move : moves)
      entries.push_back({.seq = update_number(move.number, move.undos_before),
                         .events = protocol::events_for(move.events, viewer)});
  }
}

}  // namespace hexhold::server
