#include "server/review/stored_record.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/json/reader.hpp"
#include "rules/core/game.hpp"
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

StoredRecord::StoredRecord(storage::Database& database, const storage::ArchivedGame& game)
    : parts_{.variant = game.room.variant, .options = game.room.options},
      last_view_{game.last_view} {
  storage::FinishedGame finished = storage::find_finished_game(database, game.room.id).value();
  parts_.board = std::move(finished.board);
  parts_.moves = std::move(finished.moves);
  for (const storage::Seat& seat : game.room.seats) parts_.players.push_back(seat.name);
  if (game.seed) parts_.seed = {.hex = hex(*game.seed), .from = game.inherited_moves};
}

std::optional<protocol::Record> StoredRecord::playable() const {
  try {
    protocol::Record record = protocol::read_record(text());
    record.seed.reset();  // A new way of dealing is no reason to refuse an old board.
    Playback playback{record};
    while (playback.advance()) {
    }
    if (ends_alike(playback.state(), protocol::parse(last_view_))) return record;
    spdlog::info("A stored game ends otherwise by today's rules");
  } catch (const std::runtime_error& error) {
    spdlog::info("A stored game does not play by today's rules: {}", error.what());
  }
  return std::nullopt;
}

}  // namespace hexhold::server
