#include "server/http/review/game_routes.hpp"

#include <fmt/core.h>

#include <utility>

#include "rules/core/engine.hpp"
#include "server/http/parameters.hpp"
#include "server/http/review/lookups.hpp"
#include "server/review/analyzer.hpp"
#include "server/review/branch.hpp"
#include "server/review/csv.hpp"
#include "server/review/replay.hpp"
#include "server/review/statistics.hpp"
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

/// While a game runs, its replay shows nobody more than they could see at the table.
void require_access(const Perspective& perspective, const storage::ArchivedGame& game, Viewer own) {
  if (game.finished_at) return;
  if (!own && !game.room.settings.spectators)
    throw RefusalError{"no_spectators", phrases.no_spectators};
  const Viewer* viewer = std::get_if<Viewer>(&perspective);
  if (viewer == nullptr || (*viewer && *viewer != own))
    throw RefusalError{"not_over", phrases.opens_when_over};
}

/// Hands a finished game's room and statistics to `use`, on a worker.
template <class Use>
Continuation<HttpResponse> with_statistics(const std::string& code, const Use& use) {
  return OnReader{[code, use](Database& database) {
    const storage::Room room = require_finished_game(database, code).room;
    return OnWorker{[use, room, log = storage::read_game_log(database, room.id)] {
      return use(room, statistics_of(room, log));
    }};
  }};
}

storage::Room requested_branch(const HttpRequest& request, const storage::Player& host,
                               const storage::Room& played, const protocol::Record& record) {
  const std::int64_t position = require_number(request, "position", 0, std::ssize(record.moves));
  Playback playback{record};
  while (playback.moves_made() < index(position)) playback.advance();
  const State& state = playback.state();
  if (state.outcome) throw RefusalError{"bad_request", phrases.branch_after_end};

  const auto wanted = find_number(request, "seat", 0, state.setup.seats - 1);
  const Seat seat = wanted ? static_cast<Seat>(*wanted) : waiting(state).front();
  if (!state.playing.has(seat)) throw RefusalError{"bad_request", phrases.seat_taken};

  storage::Room room = branch_of(played, state, static_cast<int>(position));
  seating::give(room, seat, host);
  return room;
}

}  // namespace

Continuation<HttpResponse> get_replay(const SharedRequest& request, const std::string& code) {
  return OnReader{[request, code](Database& database) {
    const storage::ArchivedGame game = require_started_game(database, code);
    std::optional<storage::PlayerId> requester;
    if (const auto player = find_requester(database, *request)) requester = player->id;

    const Viewer own = seating::seat_of(game.room, requester);
    const Perspective perspective = requested_perspective(*request, game, own);
    require_access(perspective, game, own);
    return OnWorker{[request, game, requester, perspective,
                     log = storage::read_game_log(database, game.room.id)] {
      return json_response(*request, replay_of(game, log, requester, perspective));
    }};
  }};
}

Continuation<HttpResponse> get_statistics(const SharedRequest& request, const std::string& code) {
  return with_statistics(code,
                         [request](const storage::Room&, const protocol::Statistics& statistics) {
                           return json_response(*request, statistics);
                         });
}

Continuation<HttpResponse> get_statistics_csv(const SharedRequest& request,
                                              const std::string& code) {
  return with_statistics(
      code, [request](const storage::Room& room, const protocol::Statistics& statistics) {
        return as_file(text_response(*request, "text/csv; charset=utf-8", csv_of(room, statistics)),
                       fmt::format("hexhold-{}.csv", room.code));
      });
}

Continuation<HttpResponse> get_record(const SharedRequest& request, const std::string& code) {
  return OnReader{[request, code](Database& database) {
    return OnWorker{[request, code, stored = require_record(database, code)] {
      return as_file(json_response(*request, stored.text()), fmt::format("hexhold-{}.json", code));
    }};
  }};
}

Continuation<HttpResponse> get_advice(const SharedRequest& request, const std::string& code) {
  return OnReader{[request, code](Database& database) {
    return OnWorker{[request, stored = require_record(database, code)] {
      const protocol::Record record = require_playable(stored);
      const std::int64_t move = require_number(*request, "move", 1, std::ssize(record.moves));
      return json_response(*request, advise(record, index(move)));
    }};
  }};
}

Continuation<HttpResponse> post_branch(const SharedRequest& request, const std::string& code) {
  return OnReader{[request, code](Database& reader) {
    const storage::Player host = require_requester(reader, *request);
    const storage::ArchivedGame game = require_finished_game(reader, code);
    return OnWorker{[request, host, played = game.room, stored = StoredRecord{reader, game}] {
      const storage::Room lobby =
          requested_branch(*request, host, played, require_playable(stored));
      return OnWriter{[request, lobby](Database& writer) {
        return json_response(*request, protocol::Created{add_new_room(writer, lobby)});
      }};
    }};
  }};
}

}  // namespace hexhold::server
