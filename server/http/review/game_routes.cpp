#include "server/http/review/game_routes.hpp"

#include <fmt/core.h>

#include <utility>

#include "rules/core/engine.hpp"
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
  const auto wish = request.parameter("as");
  if (!wish) return game.finished_at ? Perspective{AllHands{}} : Perspective{own};
  if (wish == "all") return AllHands{};
  if (wish == "public") return Viewer{};
  return static_cast<Seat>(require_number(request, "as", 0, std::ssize(game.room.seats) - 1));
}

/// While a game runs, looking back shows nobody more than the table does.
void require_right_to(const Perspective& perspective, const storage::ArchivedGame& game,
                      Viewer own) {
  if (game.finished_at) return;
  if (!own && !game.room.settings.spectators)
    throw HttpRefusal{Status::forbidden,
                      "There is no seat for you, and the host allows no spectators."};
  const Viewer* viewer = std::get_if<Viewer>(&perspective);
  if (viewer == nullptr || (*viewer && *viewer != own))
    throw HttpRefusal{Status::forbidden, "That opens when the game is over."};
}

/// Hands a finished game's room and statistics to `use`, on a worker.
template <class Use>
Leg with_statistics(const std::string& code, const Use& use) {
  return OnReader{[code, use](Database& database) {
    const storage::Room room = require_finished_game(database, code).room;
    return OnWorker{[use, room, log = storage::read_game_log(database, room.id)] {
      return use(room, statistics_of(room, log));
    }};
  }};
}

storage::Room lobby_asked_for(const HttpRequest& request, const storage::Player& host,
                              const storage::Room& played, const protocol::Record& record) {
  const std::int64_t position = require_number(request, "position", 0, std::ssize(record.moves));
  Playback playback{record};
  while (playback.moves_made() < index(position)) playback.advance();
  const State& state = playback.state();
  if (state.outcome)
    throw HttpRefusal{Status::bad_request, "The game is over there. Pick an earlier move."};

  const auto wish = find_number(request, "seat", 0, state.setup.seats - 1);
  const Seat seat = wish ? static_cast<Seat>(*wish) : waiting(state).front();
  if (!state.playing.has(seat))
    throw HttpRefusal{Status::bad_request, "That seat cannot be taken. Pick another."};

  storage::Room room = branch_of(played, state, static_cast<int>(position));
  seating::give(room, seat, host);
  return room;
}

}  // namespace

Leg get_replay(const Asked& request, const std::string& code) {
  return OnReader{[request, code](Database& database) {
    const storage::ArchivedGame game = require_game(database, code);
    std::optional<storage::PlayerId> asker;
    if (const auto player = find_asker(database, *request)) asker = player->id;

    const Viewer own = seating::seat_of(game.room, asker);
    const Perspective perspective = requested_perspective(*request, game, own);
    require_right_to(perspective, game, own);
    return OnWorker{
        [request, game, asker, perspective, log = storage::read_game_log(database, game.room.id)] {
          return answer(*request, replay_of(game, log, asker, perspective));
        }};
  }};
}

Leg get_statistics(const Asked& request, const std::string& code) {
  return with_statistics(code, [request](const storage::Room&, protocol::Statistics statistics) {
    return answer(*request, std::move(statistics));
  });
}

Leg get_statistics_csv(const Asked& request, const std::string& code) {
  return with_statistics(
      code, [request](const storage::Room& room, const protocol::Statistics& statistics) {
        return as_file(text_response(*request, "text/csv; charset=utf-8", csv_of(room, statistics)),
                       fmt::format("hexhold-{}.csv", room.code));
      });
}

Leg get_record(const Asked& request, const std::string& code) {
  return with_record(code, [request, code](const StoredRecord& stored) {
    return as_file(json_response(*request, stored.text()), fmt::format("hexhold-{}.json", code));
  });
}

Leg get_advice(const Asked& request, const std::string& code) {
  return with_record(code, [request](const StoredRecord& stored) {
    const protocol::Record record = require_playable(stored);
    const std::int64_t move = require_number(*request, "move", 1, std::ssize(record.moves));
    return answer(*request, advise(record, index(move)));
  });
}

Leg post_branch(const Asked& request, const std::string& code) {
  return OnReader{[request, code](Database& reader) {
    const storage::Player host = require_asker(reader, *request);
    const storage::Room played = require_finished_game(reader, code).room;
    return with_record(code, [request, host, played](const StoredRecord& stored) {
      const storage::Room room = lobby_asked_for(*request, host, played, require_playable(stored));
      return OnWriter{[request, room](Database& writer) {
        return answer(*request, protocol::Created{add_new_room(writer, room)});
      }};
    });
  }};
}

}  // namespace hexhold::server
