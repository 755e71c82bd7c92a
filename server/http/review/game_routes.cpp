#include "server/http/review/game_routes.hpp"

#include <fmt/core.h>

#include <utility>

#include "protocol/wire/phrases/review_phrases.hpp"
#include "rules/core/engine.hpp"
#include "server/http/parameters.hpp"
#include "server/http/review/first_moves.hpp"
#include "server/http/review/lookups.hpp"
#include "server/review/advice.hpp"
#include "server/review/board_map.hpp"
#include "server/review/branch.hpp"
#include "server/review/csv.hpp"
#include "server/review/replay.hpp"
#include "server/review/statistics.hpp"
#include "server/review/stored_record.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

Perspective requested_perspective(const HttpRequest& request, const storage::ArchivedGame& game,
                                  Viewer own) {
  const auto wanted = request.parameter("as");
  if (!wanted) return game.finished_at ? Perspective{AllHands{}} : Perspective{own};
  if (wanted == "all") return AllHands{};
  if (wanted == "public") return Viewer{};
  return static_cast<Seat>(require_number(request, "as", 0, std::ssize(game.room.seats) - 1));
}

std::optional<storage::PlayerId> find_requester_id(Database& database, const HttpRequest& request) {
  const std::optional<storage::Player> player = find_requester(database, request);
  return player ? std::optional{player->id} : std::nullopt;
}

/// While a game runs, its replay shows nobody more than they could see at the table.
void require_access(const Perspective& perspective, const storage::ArchivedGame& game, Viewer own) {
  if (game.finished_at) return;
  if (!own && !game.room.settings.spectators)
    throw RefusalError{"no_spectators", phrases.no_spectators};
  const Viewer* viewer = std::get_if<Viewer>(&perspective);
  if (viewer == nullptr || (*viewer && *viewer != own))
    throw RefusalError{"not_over", phrases.opens_when_over};
}

/// Hands a finished game's room and statistics to `use`, off the loop.
template <class Use>
Continuation<HttpResponse> with_statistics(ReviewContext& context, const SharedRequest& request,
                                           const std::string& code, const Use& use) {
  return OnReader{[&context, request, code, use](Database& database) {
    const storage::ArchivedGame game = require_finished_game(database, code);
    return over_moves(context, request, code, game.moves,
                      [use, room = game.room, log = storage::read_game_log(database, game.room.id)](
                          const std::stop_token& stop) {
                        return use(room, statistics_of(room, log.unpack(), stop));
                      });
  }};
}

/// A position that outlives its record, and so keeps the map that the record may have brought.
struct KeptPosition {
  State state;
  SharedMap map;
  std::optional<GameOnMap> on_brought_board;  ///< What a rematch would be dealt from.
};

KeptPosition position_after(const protocol::Record& record, int moves,
                            const std::stop_token& stop) {
  Playback playback{record};
  while (playback.moves_made() < index(moves) && playback.advance()) throw_if_cancelled(stop);
  return {playback.state(), record.map, game_on_brought_board(record)};
}

/// The seat that the request names, or else the player's own, or else the one whose move it is.
Seat requested_seat(const HttpRequest& request, const State& position, std::optional<Seat> own) {
  const auto wanted = find_number(request, "seat", 0, position.setup.seats - 1);
  if (!wanted) return own && position.playing.has(*own) ? *own : waiting(position).front();
  const auto seat = static_cast<Seat>(*wanted);
  if (!position.playing.has(seat)) throw RefusalError{"bad_request", phrases.seat_taken};
  return seat;
}

// The game and its players are read again, because the admin may have erased any of them since.
Continuation<HttpResponse> store_branch(const SharedRequest& request, const std::string& code,
                                        const KeptPosition& position, int moves, Seat seat) {
  return write_or_refuse([=](Database& writer) {
    const storage::Player host = require_requester(writer, *request);
    storage::Room lobby =
        branch_of(require_finished_game(writer, code).room, position.state, moves);
    if (const auto& game = position.on_brought_board)
      seating::configure(lobby, game->own.setup, game->map);
    seating::give(lobby, seat, host);
    return json_response(*request, protocol::Created{add_new_room(writer, lobby)});
  });
}

}  // namespace

Continuation<HttpResponse> get_heading(const SharedRequest& request, const std::string& code) {
  return OnReader{[request, code](Database& database) {
    const storage::ArchivedGame game = require_finished_game(database, code);
    return json_response(*request, heading_of(game, find_requester_id(database, *request)));
  }};
}

Continuation<HttpResponse> get_replay(ReviewContext& context, const SharedRequest& request,
                                      const std::string& code) {
  return OnReader{[&context, request, code](Database& database) {
    const storage::ArchivedGame game = require_started_game(database, code);
    const std::optional<storage::PlayerId> requester = find_requester_id(database, *request);
    const Viewer own = seating::seat_of(game.room, requester);
    const Perspective perspective = requested_perspective(*request, game, own);
    require_access(perspective, game, own);

    auto work = [=, log = storage::read_game_log(database, game.room.id),
                 timed_out = storage::timed_out_moves(database, game.room.id, 1, game.moves)](
                    const std::stop_token& stop) {
      return json_response(*request,
                           replay_of(game, log.unpack(), timed_out, requester, perspective, stop));
    };
    return over_moves(context, request, code, game.moves, std::move(work));
  }};
}

Continuation<HttpResponse> get_statistics(ReviewContext& context, const SharedRequest& request,
                                          const std::string& code) {
  return with_statistics(context, request, code,
                         [request](const storage::Room&, const protocol::Statistics& statistics) {
                           return json_response(*request, statistics);
                         });
}

Continuation<HttpResponse> get_statistics_csv(ReviewContext& context, const SharedRequest& request,
                                              const std::string& code) {
  return with_statistics(
      context, request, code,
      [request](const storage::Room& room, const protocol::Statistics& statistics) {
        return as_file(text_response(*request, "text/csv; charset=utf-8", csv_of(room, statistics)),
                       fmt::format("hexhold-{}.csv", room.code));
      });
}

Continuation<HttpResponse> get_record(ReviewContext& context, const SharedRequest& request,
                                      const std::string& code) {
  return OnReader{[&context, request, code](Database& database) {
    const storage::ArchivedGame game = require_finished_game(database, code);
    auto work = [request, code, stored = StoredRecord{database, game}](const std::stop_token&) {
      return as_file(json_response(*request, stored.text()), fmt::format("hexhold-{}.json", code));
    };
    return over_moves(context, request, code, game.moves, std::move(work));
  }};
}

Continuation<HttpResponse> get_advice(ReviewContext& context, const SharedRequest& request,
                                      const std::string& code) {
  return OnReader{[&context, request, code](Database& database) {
    const storage::ArchivedGame game = require_finished_game(database, code);
    const auto move = static_cast<int>(require_number(*request, "move", 1, game.moves));
    return with_first_moves(
        context, request, database, game, move,
        [request, move](const protocol::Record& record, const std::stop_token& stop) {
          return json_response(*request, advise(record, index(move), stop));
        });
  }};
}

Continuation<HttpResponse> post_branch(ReviewContext& context, const SharedRequest& request,
                                       const std::string& code) {
  return OnReader{[&context, request, code](Database& reader) {
    const storage::PlayerId host = require_requester(reader, *request).id;
    const storage::ArchivedGame game = require_finished_game(reader, code);
    const auto moves = static_cast<int>(require_number(*request, "position", 0, game.moves));
    if (const int most = context.services.settings.max.moves; moves >= most)
      throw RefusalError{"bad_request", {protocol::review_phrases.branch_too_late, most}};

    const auto open = [=, &context, own = seat_held_by(game.room, host, moves)](
                          const protocol::Record& record,
                          const std::stop_token& stop) -> Continuation<HttpResponse> {
      const KeptPosition position = position_after(record, moves, stop);
      if (position.state.outcome) throw RefusalError{"bad_request", phrases.branch_after_end};
      return OnLoop{[=, &context, seat = requested_seat(*request, position.state, own)] {
        context.services.limits.count_new_room(request->peer.address);
        return store_branch(request, code, position, moves, seat);
      }};
    };
    return with_first_moves(context, request, reader, game, moves, open);
  }};
}

}  // namespace hexhold::server
