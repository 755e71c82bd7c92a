#include "server/review/replay.hpp"

#include "protocol/journal/stored_events.hpp"
#include "protocol/journal/stored_view.hpp"
#include "server/async/jobs.hpp"
#include "server/identity/secrets.hpp"
#include "server/rooms/lobby/room_setup.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/presence/seat_history.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

protocol::GameHeading heading_of(const storage::ArchivedGame& game,
                                 std::optional<storage::PlayerId> requester) {
  protocol::GameHeading heading{.code = game.room.code,
                                .variant = game.room.variant,
                                .options{game.room.options},
                                .seat = seating::seat_of(game.room, requester),
                                .started_at = game.started_at,
                                .finished_at = game.finished_at,
                                .uploaded = game.uploaded,
                                .inherited_moves = game.inherited_moves,
                                .name = game.room.name,
                                .own_map = describe_own_map(game.room)};
  for (const storage::Seat& seat : game.room.seats)
    heading.players.push_back({.name = seat.name,
                               .color = from_word<protocol::Color>(seat.color),
                               .level = seat.player ? std::nullopt : seat.bot});
  if (!game.room.history.empty()) heading.seat_history = describe_history(game.room);
  if (game.room.stopped_by)
    heading.stopped_by = from_word<protocol::StoppedBy>(*game.room.stopped_by);
  return heading;
}

protocol::Replay replay_of(const storage::ArchivedGame& game, const storage::GameLog& log,
                           const std::set<int>& timed_out,
                           std::optional<storage::PlayerId> requester,
                           const Perspective& perspective, const std::stop_token& stop) {
  protocol::Replay replay{.game = heading_of(game, requester)};
  if (game.seed) replay.seed_hash = hash_seed(*game.seed);
  if (game.seed && game.finished_at) replay.seed = hex(*game.seed);

  const Viewer* viewer = std::get_if<Viewer>(&perspective);
  protocol::StoredView view{log.first_view};
  replay.view.json = viewer != nullptr ? view.seen_by(*viewer) : log.first_view;

  replay.moves.reserve(log.moves.size());
  for (const storage::LoggedMove& move : log.moves) {
    throw_if_cancelled(stop);
    const protocol::StoredEvents stored{move.events};
    auto [events, transfers] = viewer != nullptr ? stored.seen_by(*viewer) : stored.with_secrets();
    replay.moves.push_back(
        {static_cast<Seat>(move.seat),
         std::move(events),
         {viewer != nullptr ? view.advance_for(move.view_change, *viewer) : move.view_change},
         std::move(transfers)});
    if (timed_out.contains(move.number)) replay.moves.back().timed_out = true;
    if (log.times.contains(move.number)) replay.moves.back().at = log.times.at(move.number);
  }
  return replay;
}

}  // namespace hexhold::server
