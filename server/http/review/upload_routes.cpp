#include "server/http/review/upload_routes.hpp"

#include <utility>

#include "protocol/wire/api/review.hpp"
#include "protocol/wire/phrases/review_phrases.hpp"
#include "server/http/review/lookups.hpp"
#include "server/review/upload.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "storage/tables/players/removal.hpp"

namespace hexhold::server {

using protocol::review_phrases;
using storage::Database;

namespace {

void require_space(Database& database, const Maximums& max, storage::PlayerId uploader,
                   std::size_t size) {
  const auto [own, all] = storage::uploaded_bytes(database, uploader);
  if (own + size > max.upload_bytes && size <= max.upload_bytes)
    throw RefusalError{"quota", review_phrases.uploads_full};
  if (size > max.upload_bytes || all + size > max.all_upload_bytes)
    throw RefusalError{"quota", review_phrases.no_space_for_upload};
}

/// Erasing the uploader takes the map's name out of the games that were played on from this one.
storage::Room uploaded_by(storage::Room room, storage::PlayerId uploader) {
  if (!room.own_map) return room;
  storage::MapCopy map = *room.own_map;
  map.author = uploader;
  room.own_map = std::make_shared<const storage::MapCopy>(std::move(map));
  return room;
}

Continuation<HttpResponse> store_upload(ReviewContext& context, const SharedRequest& request,
                                        UploadedGame prepared) {
  return write_or_refuse([&context, request, game = std::move(prepared)](
                             Database& writer) -> Continuation<HttpResponse> {
    // The uploader may have been erased while the record was played through.
    const storage::PlayerId uploader = require_requester(writer, *request).id;
    if (const auto code = storage::find_upload(writer, uploader, game.upload.digest))
      return json_response(*request, protocol::Created{*code});
    require_space(writer, context.services.settings.max, uploader, game.upload.size());

    const std::string code = add_new_room(writer, uploaded_by(game.room, uploader));
    const storage::RoomId room = storage::find_room(writer, code).value().id;
    storage::add_upload(writer, room, uploader, game.upload);
    // Only the commit makes the room's id its own.
    return OnLoop{[&context, request, room, code] {
      context.playable.note(room, true);
      return json_response(*request, protocol::Created{code});
    }};
  });
}

}  // namespace

Continuation<HttpResponse> post_upload(ReviewContext& context, const SharedRequest& request) {
  return OnReader{[&context, request](Database& reader) {
    require_requester(reader, *request);
    return as_job(context, request, {}, [&context, request](const std::stop_token& stop) {
      const Maximums& max = context.services.settings.max;
      return store_upload(context, request, prepare_upload(request->body, max, stop));
    });
  }};
}

Continuation<HttpResponse> delete_upload(ReviewContext& context, const SharedRequest& request,
                                         const std::string& code) {
  return write_or_refuse([&context, request, code](Database& writer) -> Continuation<HttpResponse> {
    const storage::PlayerId requester = require_requester(writer, *request).id;
    if (storage::uploader_of(writer, require_room(writer, code).id) != requester)
      throw RefusalError{"not_own_upload", review_phrases.not_own_upload};
    return OnLoop{[&context, affected = storage::delete_room(writer, code).value()] {
      context.rooms.refresh(affected);
      return no_content();
    }};
  });
}

}  // namespace hexhold::server
