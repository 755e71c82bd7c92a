#include "server/admin/close_room.hpp"

#include "rules/core/engine.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/match.hpp"
#include "storage/tables/archive.hpp"

namespace hexhold::server {

std::optional<storage::AffectedRooms> close_room(storage::Database& database,
                                                 const std::string& code) {
  const auto room = storage::find_room(database, code);
  if (!room) return std::nullopt;
  const auto game = storage::find_archived_game(database, *room);
  if (!game) return storage::delete_room(database, code);

  if (!game->finished_at) {
    const Match match{seating::setup_of(*room), storage::find_game(database, room->id).value()};
    const SeatMove abandon{.seat = match.state().playing.front(), .move = Abandon{}};
    storage::add_move(database, room->id, match.prepare({&abandon, 1}, {}).front().stored);
  }
  return storage::AffectedRooms{.ended = {code}};
}

}  // namespace hexhold::server
