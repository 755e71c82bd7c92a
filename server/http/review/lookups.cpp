#include "server/http/review/lookups.hpp"

#include <utility>

#include "server/refusal.hpp"
#include "server/review/upload.hpp"

namespace hexhold::server {

storage::ArchivedGame require_started_game(storage::Database& database, const std::string& code) {
  auto game = storage::find_archived_game(database, require_room(database, code));
  if (!game) throw RefusalError{"not_started", phrases.not_started};
  // Version 0.1.0 stored an upload's names as they came.
  if (game->uploaded)
    for (std::size_t number = 0; storage::Seat & seat : game->room.seats)
      seat.name = uploaded_name(seat.name, number++);
  return std::move(*game);
}

storage::ArchivedGame require_finished_game(storage::Database& database, const std::string& code) {
  storage::ArchivedGame game = require_started_game(database, code);
  if (!game.finished_at) throw RefusalError{"not_over", phrases.opens_when_over};
  return game;
}

}  // namespace hexhold::server
