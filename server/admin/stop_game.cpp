#include "server/admin/stop_game.hpp"

#include <spdlog/spdlog.h>

#include <utility>
#include <vector>

#include "rules/core/engine.hpp"
#include "server/notify/news.hpp"
#include "server/rooms/lobby/room_setup.hpp"
#include "server/rooms/match/match.hpp"
#include "server/rooms/stored_values.hpp"
#include "storage/tables/games/archive.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

/// Does nothing if the game is over already.
void stop_game(Database& database, storage::Room room, protocol::StoppedBy cause) {
  const Match match{setup_of(room), storage::find_game(database, room.id).value()};
  if (match.is_over()) return;

  room.stopped_by = stored_word(cause);
  storage::update_room(database, room);
  const SeatMove abandon{.seat = match.state().playing.front(), .move = Abandon{}};
  storage::add_move(database, room.id, match.prepare({&abandon, 1}, {}).front().stored);
  storage::queue_notices(database, room.id, news_of_end());
}

/// Each game has a write of its own, so that a damaged one holds up neither the rest nor any move.
Continuation<Done> end_each(const RoomRegistry& rooms, std::vector<std::string> codes) {
  if (codes.empty()) return Done{};
  const std::string code = codes.back();
  codes.pop_back();

  const auto stop = [&rooms, code, codes](Database& database) {
    if (const auto room = storage::find_room(database, code))
      stop_game(database, *room, protocol::StoppedBy::desertion);
    return OnLoop{[&rooms, code, codes] {
      rooms.refresh({.ended = {code}});
      return end_each(rooms, codes);
    }};
  };
  const auto skip = [&rooms, codes](const std::string& reason) {
    spdlog::error("A deserted game cannot be ended: {}", reason);
    return end_each(rooms, codes);
  };
  return OnWriter{stop, skip};
}

}  // namespace

std::optional<storage::AffectedRooms> close_room(Database& database, const std::string& code) {
  const auto room = storage::find_room(database, code);
  if (!room) return std::nullopt;
  const auto game = storage::find_archived_game(database, *room);
  if (!game) return storage::delete_room(database, code);

  if (!game->finished_at) stop_game(database, *room, protocol::StoppedBy::admin);
  return storage::AffectedRooms{.ended = {code}};
}

Continuation<Done> end_deserted_games(const RoomRegistry& rooms) {
  return OnReader{[&rooms, in_use = rooms.codes()](Database& database) {
    std::vector<std::string> codes = storage::find_deserted_games(database);
    std::erase_if(codes, [&](const std::string& code) { return in_use.contains(code); });
    return end_each(rooms, std::move(codes));
  }};
}

}  // namespace hexhold::server
