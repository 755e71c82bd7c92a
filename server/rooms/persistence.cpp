#include "server/rooms/persistence.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "protocol/journal/journal.hpp"
#include "server/leagues/results.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "server/rooms/lobby/room_setup.hpp"
#include "server/rooms/match/discard_plans.hpp"
#include "storage/tables/games/archive.hpp"
#include "storage/tables/leagues/league_games.hpp"

namespace hexhold::server {

namespace {

/// How many moves a `state` or a `log` message holds, and how far back the bots of a resumed game
/// count cards.
constexpr int moves_in_log = 200;

std::vector<storage::LoggedMove> read_moves_up_to(storage::Database& database, storage::RoomId room,
                                                  int last) {
  return storage::read_moves(database, room, last - moves_in_log + 1, last);
}

/// A stretch of the log, with all its secrets.
class LogPage {
 public:
  LogPage(storage::Database& database, storage::RoomId room, int last)
      : moves_{read_moves_up_to(database, room, last)},
        time_outs_{storage::timed_out_moves(database, room, last - moves_in_log + 1, last)},
        times_{storage::move_times(database, room, last - moves_in_log + 1, last)} {}

  std::vector<protocol::LogEntry> seen_by(Viewer viewer) const {
    std::vector<protocol::LogEntry> entries;
    for (const storage::LoggedMove& move : moves_) {
      auto [events, transfers] = protocol::events_for(move.events, viewer);
      entries.push_back({.seq = update_number(move.number, move.undos_before),
                         .events = std::move(events),
                         .transfers = std::move(transfers)});
      if (time_outs_.contains(move.number)) entries.back().timed_out = static_cast<Seat>(move.seat);
      if (times_.contains(move.number)) entries.back().at = times_.at(move.number);
    }
    return entries;
  }

 private:
  std::vector<storage::LoggedMove> moves_;
  std::set<int> time_outs_;
  storage::MoveTimes times_;
};

std::unique_ptr<Match> read_match(storage::Database& database, const storage::Room& room) {
  const auto saved = storage::find_game(database, room.id);
  if (!saved) return nullptr;
  auto match = std::make_unique<Match>(setup_of(room), *saved);
  if (!match->is_over()) match->count_cards(read_moves_up_to(database, room.id, match->moves()));
  return match;
}

std::optional<storage::Schedule> read_schedule(storage::Database& database,
                                               const storage::Room& room) {
  auto schedule = storage::find_schedule(database, room.id);
  const auto has_no_seat = [&](const storage::Deadline& deadline) {
    return deadline.seat < 0 || deadline.seat >= std::ssize(room.seats);
  };
  if (schedule && std::ranges::any_of(schedule->deadlines, has_no_seat))
    throw storage::Error{"a stored deadline is damaged"};
  return schedule;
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
                                  const Uptime& uptime, const std::string& code) {
  const auto room = storage::find_room(database, code);
  if (!room || storage::is_upload(database, room->id)) return nullptr;
  try {
    // A damaged plan must fail now, not once the table is in use.
    std::ranges::for_each(room->seats, discard_plan_of);
    return std::make_unique<Table>(settings, uptime, *room, read_match(database, *room),
                                   read_chat(database, room->id), read_schedule(database, *room));
  } catch (const std::exception& fault) {
    throw storage::Error{fmt::format("room {}: {}", room->id, fault.what())};
  }
}

Chat read_chat(storage::Database& database, storage::RoomId room) {
  return {storage::chat_of(database, room), storage::last_chat_number(database, room)};
}

void store_change(storage::Database& database, storage::RoomId room, Change& change) {
  if (change.rematch) {
    change.room->rematch = add_new_room(database, *change.rematch);
    storage::keep_rematch_in_league(database, room, *change.room->rematch);
  }
  if (change.room) storage::update_room(database, *change.room);
  if (change.new_match) {
    store_new_match(database, room, *change.new_match);
    // A guest can host a rematch, and could remove the members from it.
    if (storage::remove_league_room_without_members(database, room) && change.room)
      change.room->league.reset();
    change.predecessor = storage::find_predecessor(database, room);
  }
  for (const PreparedMove& move : change.moves) {
    storage::add_move(database, room, move.stored);
    store_league_result(database, room, *move.state);
  }
  if (change.undo) storage::undo_move(database, room, change.undo->stored);
  if (change.chat)
    storage::add_chat_line(database, room, change.chat->line, change.chat->lines_kept);
  if (change.schedule) {
    storage::put_schedule(database, room, change.schedule->schedule);
    storage::put_uptime(database, change.schedule->uptime);
  }
}

void read_log_entries(storage::Database& database, storage::RoomId room, Change& change) {
  if (auto& receivers = change.state_receivers) {
    const LogPage page{database, room, receivers->moves};
    for (auto& [viewer, entries] : receivers->recent_events) entries = page.seen_by(viewer);
  }
  if (auto& request = change.log_request)
    request->entries = LogPage{database, room, request->before - 1}.seen_by(request->viewer);
}

}  // namespace hexhold::server
