#include "server/review/upload.hpp"

#include <utility>

#include "protocol/journal/journal.hpp"
#include "protocol/record/record_file.hpp"
#include "server/refusal.hpp"
#include "server/review/playback.hpp"
#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

namespace {

// Other programs allow longer names than our lobby does.
constexpr std::size_t max_name_bytes = 256;

storage::Room room_for(const protocol::Record& record) {
  storage::Room room;
  seating::configure(room, record.setup);
  for (std::size_t seat = 0; seat < room.seats.size(); ++seat) {
    if (record.players[seat].size() > max_name_bytes)
      throw protocol::BadInput(phrases.upload_name_too_long, seat, max_name_bytes);
    room.seats[seat].name = record.players[seat];
  }
  return room;
}

}  // namespace

UploadedGame prepare_upload(std::string_view file, storage::PlayerId uploader, int max_moves) {
  const protocol::Record record = protocol::read_record_file(file);
  if (std::ssize(record.moves) > max_moves)
    throw protocol::BadInput(phrases.upload_too_long, max_moves);
  UploadedGame game{.room = room_for(record)};
  Playback playback{record};
  auto [board, view] = protocol::write_opening(record.board, playback.state());
  game.upload = {.uploader = uploader,
                 .seed = seed_of(record),
                 .seed_from = record.seed ? record.seed->from : std::nullopt,
                 .board = std::move(board),
                 .first_view = std::move(view)};

  while (playback.advance()) {
    const auto& [seat, move, chance] = playback.move();
    auto entry = protocol::write_entry({playback.before(), playback.state(), playback.events()},
                                       seat, move, chance);
    game.upload.moves.push_back({.number = static_cast<int>(playback.moves_made()),
                                 .seat = static_cast<int>(seat),
                                 .move = std::move(entry.move),
                                 .events = std::move(entry.events),
                                 .view_change = std::move(entry.view_patch)});
  }
  game.upload.last_view = protocol::write_full_view(playback.state());
  return game;
}

}  // namespace hexhold::server
