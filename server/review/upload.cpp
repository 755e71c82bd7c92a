#include "server/review/upload.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <boost/describe/enum_from_string.hpp>
#include <utility>

#include "protocol/journal/journal.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/record/record_file.hpp"
#include "protocol/wire/phrases/own_map_phrases.hpp"
#include "protocol/wire/phrases/review_phrases.hpp"
#include "server/async/jobs.hpp"
#include "server/identity/name.hpp"
#include "server/identity/unicode.hpp"
#include "server/refusal.hpp"
#include "server/review/playback.hpp"
#include "server/rooms/lobby/room_setup.hpp"
#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

namespace {

// A table adds a number, as in "Ann (2)", to a name that two of its players share.
constexpr std::size_t max_recorded_name_bytes = max_name_bytes + 4;

/// A record has no colours, but other programs name their players after them.
void match_colors_to_names(storage::Room& room) {
  for (const Seat seat : Seats::first(room.seats.size())) {
    protocol::Color color{};
    if (boost::describe::enum_from_string(fold_text(room.seats[index(seat)].name).c_str(), color))
      seating::set_color(room, seat, color);
  }
}

void clean_names(std::vector<std::string>& names) {
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (names[seat].size() > max_recorded_name_bytes)
      throw protocol::BadInput(phrases.upload_name_too_long, seat, max_recorded_name_bytes);
    names[seat] = uploaded_name(names[seat], seat);
  }
}

protocol::BadInput bad_recorded_map(const protocol::Text& why) {
  return protocol::BadInput(protocol::own_map_phrases.in_record, why);
}

/// Cleans the map's name in the record too, so that its digest is that of what is stored.
storage::SharedMapCopy take_own_map(protocol::Record& record, const Maximums& max) {
  const bool brings_map = record.setup.map != &record.setup.game->map(record.setup);
  if (const std::size_t hexes = record.board.hexes.size(); brings_map && hexes > max.map.hexes)
    throw bad_recorded_map({protocol::map_file_phrases.too_many_hexes, hexes, max.map.hexes});
  if (!record.own_map) return nullptr;

  maps::MapFile& file = *record.own_map;
  file.name = clean_line(file.name.value_or(""));
  // The server that stored the map may allow longer names than this one.
  if (count_characters(*file.name) > max_name_characters)
    throw bad_recorded_map({phrases.name_too_long, max_name_characters});

  storage::MapCopy copy = copy_of(file);
  if (copy.layout.size() > max.map.bytes)
    throw bad_recorded_map({protocol::map_file_phrases.too_large, max.map.bytes});
  return std::make_shared<const storage::MapCopy>(std::move(copy));
}

storage::Room room_for(const protocol::Record& record, storage::SharedMapCopy own_map) {
  storage::Room room;
  seating::configure(room, record.setup, std::move(own_map));
  room.revision = record.setup.revision;
  for (std::size_t seat = 0; seat < room.seats.size(); ++seat)
    room.seats[seat].name = record.players[seat];
  match_colors_to_names(room);
  return room;
}

/// It is the same however the record was saved.
storage::Digest digest_of(const protocol::Record& record) {
  const std::string text = protocol::write_record(record);
  storage::Digest digest{};
  crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size());
  return digest;
}

storage::LoggedMove logged_move(const Playback& playback) {
  const auto& [seat, move, chance] = playback.move();
  auto entry = protocol::write_entry({playback.before(), playback.state(), playback.events()}, seat,
                                     move, chance);
  return {.number = static_cast<int>(playback.moves_made()),
          .seat = static_cast<int>(seat),
          .move = std::move(entry.move),
          .events = std::move(entry.events),
          .view_change = std::move(entry.view_patch)};
}

storage::Upload play_through(const protocol::Record& record, const std::stop_token& stop) {
  Playback playback{record};
  auto [board, view] = protocol::write_opening(record.board, playback.state());
  storage::Upload upload{.seed = seed_of(record),
                         .seed_from = record.seed ? record.seed->from : std::nullopt,
                         .board = std::move(board),
                         .first_view = std::move(view)};

  std::vector<storage::LoggedMove> moves;
  while (playback.advance()) {
    throw_if_cancelled(stop);
    moves.push_back(logged_move(playback));
    if (moves.size() == storage::most_moves_a_chapter)
      upload.chapters.push_back(storage::pack_chapter(std::exchange(moves, {})));
  }
  if (!moves.empty()) upload.chapters.push_back(storage::pack_chapter(moves));
  upload.last_view = protocol::write_full_view(playback.state());
  upload.digest = digest_of(record);
  return upload;
}

}  // namespace

std::string uploaded_name(std::string_view recorded, std::size_t seat) {
  std::string name = clean_line(recorded);
  if (name.empty()) name = fmt::format("#{}", seat + 1);
  return name;
}

UploadedGame prepare_upload(std::string_view file, const Maximums& max,
                            const std::stop_token& stop) {
  try {
    protocol::Record record = protocol::read_record_file(file);
    if (std::ssize(record.moves) > max.moves)
      throw protocol::BadInput(phrases.upload_too_long, max.moves);
    clean_names(record.players);
    const storage::SharedMapCopy map = take_own_map(record, max);
    UploadedGame game{room_for(record, map), play_through(record, stop)};
    if (map) game.upload.map_bytes = map->layout.size() + map->name.size();
    return game;
  } catch (const protocol::BadMove& error) {
    throw RefusalError{"bad_request",
                       {protocol::review_phrases.unreadable_move, error.index() + 1, error.text()}};
  } catch (const protocol::BadInput& error) {
    throw RefusalError{"bad_request", error.text()};
  } catch (const IllegalGame& error) {
    throw RefusalError{"bad_request", error.text(/*first_move=*/1)};
  }
}

}  // namespace hexhold::server
