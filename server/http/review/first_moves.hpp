#pragma once

#include "server/http/review/review_context.hpp"
#include "server/review/stored_record.hpp"

namespace hexhold::server {

/// Hands a record with at least a game's first `moves` to `use`, off the loop. The rest of the game
/// is read only if it is not yet known whether today's rules can play it.
template <class Use>
Continuation<HttpResponse> with_first_moves(ReviewContext& context, const SharedRequest& request,
                                            storage::Database& database,
                                            const storage::ArchivedGame& game, int moves,
                                            const Use& use) {
  const auto rules_changed = [] { return RefusalError{"rules_changed", phrases.rules_changed}; };
  const std::optional<bool> is_playable = context.playable.find(game.room.id);
  if (is_playable == false) throw rules_changed();

  const int needed = is_playable.has_value() ? moves : game.moves;
  auto work = [=, &context, room = game.room.id,
               stored = StoredRecord{database, game, needed}](const std::stop_token& stop) {
    if (is_playable.has_value()) return use(stored.record(), stop);
    const std::optional<protocol::Record> record = stored.playable(stop);
    context.playable.note(room, record.has_value());
    if (!record) throw rules_changed();
    return use(*record, stop);
  };
  return over_moves(context, request, game.room.code, needed, std::move(work));
}

}  // namespace hexhold::server
