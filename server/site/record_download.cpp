#include "server/site/record_download.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/record.hpp"
#include "server/identity/room_code.hpp"
#include "server/refused.hpp"
#include "server/rooms/seating.hpp"
#include "storage/games.hpp"

namespace hexhold::server {

namespace {

HttpResponse not_found() { return plain_response(Status::not_found, no_such_room().what()); }

HttpResponse read_record(storage::Database& database, const std::string& code) {
  const auto room = storage::find_room(database, code);
  if (!room) return not_found();
  const auto game = storage::find_finished_game(database, room->id);
  if (!game) return plain_response(Status::forbidden, "The record opens when the game is over.");

  std::vector<std::string> names;
  for (const storage::Seat& seat : room->seats) names.push_back(seat.name);
  return {
      .headers = {{"Content-Type", "application/json"},
                  {"Cache-Control", "no-cache"},
                  {"Content-Disposition",
                   fmt::format("attachment; filename=\"hexhold-{}.json\"", code)}},
      .body = protocol::write_record(seating::setup_of(*room), names, game->board, game->moves),
  };
}

}  // namespace

void download_record(Services& services, const Peer& peer, std::string_view typed_code,
                     const Respond& respond) {
  RateByAddress& wrong_codes = services.limits.wrong_codes;
  const std::optional<std::string> code = read_room_code(typed_code);
  if (!code) {
    respond(not_found());
  } else if (!wrong_codes.has_some(peer.address, Clock::now())) {
    respond(plain_response(Status::too_many_requests, too_many_wrong_codes().what()));
  } else {
    services.store.read(
        [code = *code](storage::Database& database) { return read_record(database, code); },
        [&wrong_codes, address = peer.address, respond](HttpResponse response) {
          if (response.status == Status::not_found) wrong_codes.spend(address, Clock::now());
          respond(std::move(response));
        },
        [respond](const std::string& reason) {
          spdlog::error("A record cannot be read: {}", reason);
          respond(plain_response(Status::internal_error, "The server cannot read that game."));
        });
  }
}

}  // namespace hexhold::server
