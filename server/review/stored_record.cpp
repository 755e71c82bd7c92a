#include "server/review/stored_record.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/json/reader.hpp"
#include "protocol/maps/kept_map.hpp"
#include "rules/core/game.hpp"
#include "server/async/jobs.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {

namespace {

bool ends_alike(const State& state, const protocol::Json& view) {
  protocol::Reader reader{state.setup};
  for (const Seat seat : state.seats()) {
    const protocol::Json& hand = view.at("hands").at(index(seat));
    if (reader.read<Goods>(hand.at("resources"), "resources") != state[seat].hand ||
        hand.at("points") != state.game().score(state, seat).total())
      return false;
  }
  return view.contains("outcome") == state.outcome.has_value();
}

}  // namespace

StoredRecord::StoredRecord(storage::Database& database, const storage::ArchivedGame& game,
                           int moves)
    : parts_{.variant = game.room.variant,
             .options = game.room.options,
             .board = storage::read_board(database, game.room.id),
             .revision = game.room.revision.value()},
      moves_{database, game.room.id, 1, moves},
      last_view_{game.last_view} {
  for (const storage::Seat& seat : game.room.seats) parts_.players.push_back(seat.name);
  if (const auto& map = game.room.own_map)
    parts_.own_map = protocol::named_layout(map->layout, map->name);
  if (game.seed) parts_.seed = {.hex = hex(*game.seed), .from = game.inherited_moves};
}

std::string StoredRecord::text() const {
  protocol::RecordParts parts = parts_;
  for (storage::LoggedMove& move : moves_.unpack()) parts.moves.push_back(std::move(move.move));
  return protocol::join_record(parts);
}

protocol::Record StoredRecord::record() const {
  protocol::Record record = protocol::read_record(text());
  record.seed.reset();
  return record;
}

std::optional<protocol::Record> StoredRecord::playable(const std::stop_token& stop) const {
  std::string why = "it ends otherwise";
  try {
    protocol::Record whole = record();
    Playback playback{whole};
    while (playback.advance()) throw_if_cancelled(stop);
    if (ends_alike(playback.state(), protocol::parse(last_view_))) return whole;
  } catch (const protocol::BadInput& error) {
    why = error.what();
  } catch (const IllegalGame& error) {
    why = error.what();
  }
  spdlog::info("A stored game does not play by today's rules: {}", why);
  return std::nullopt;
}

}  // namespace hexhold::server
