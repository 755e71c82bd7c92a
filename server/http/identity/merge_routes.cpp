#include "server/http/identity/merge_routes.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/wire/api/identity.hpp"
#include "protocol/wire/phrases/identity_phrases.hpp"
#include "server/identity/secrets.hpp"
#include "server/sessions/devices.hpp"
#include "server/sessions/login.hpp"
#include "storage/tables/players/merge.hpp"

namespace hexhold::server {

namespace {

storage::Player require_key_owner(storage::Database& database, const std::string& key) {
  if (auto owner = storage::find_key_owner(database, hash_token(key))) return std::move(*owner);
  throw bad_key(key);
}

protocol::PlayerSummary summarize_player(storage::Database& database,
                                         const storage::Player& player) {
  const storage::PlayerFacts facts = storage::facts_of(database, player.id);
  return {.id = player.id,
          .name = player.name,
          .created_at = facts.created_at,
          .past_games = facts.past_games,
          .open_games = facts.open_games,
          .has_way_back = storage::personal_key_date(database, player.id) ||
                          storage::devices_of(database, player.id).size() > 1};
}

/// Both players' connections start again, because a spectator may now have a seat, and with it
/// another view of the game. Each room has read its seats afresh before any of them is back.
void announce_merge(const ApiCall& call, storage::PlayerId from, storage::PlayerId into,
                    const storage::AffectedRooms& affected) {
  spdlog::info("Player {} has been merged into player {}", from, into);
  for (const storage::PlayerId player : {from, into})
    disconnect_player(call.services, player,
                      protocol::make_error("merged", protocol::identity_phrases.merged));
  call.rooms.refresh(affected);
}

}  // namespace

Continuation<HttpResponse> preview_merge(const ApiCall& call) {
  const auto body = read_body<protocol::KeyRequest>(*call.request);
  return OnReader{[request = call.request, body](storage::Database& database) {
    const storage::Player me = require_requester(database, *request);
    const storage::Player owner = require_key_owner(database, body.key);
    protocol::MergePreview preview{.me = summarize_player(database, me),
                                   .owner = summarize_player(database, owner)};
    if (me.id != owner.id)
      preview.shared_game = storage::find_shared_running_game(database, me.id, owner.id);
    return json_response(*request, preview);
  }};
}

Continuation<HttpResponse> post_merge(const ApiCall& call) {
  const auto body = read_body<protocol::KeyRequest>(*call.request);
  return write_or_refuse([call, body](storage::Database& database) -> Continuation<HttpResponse> {
    const storage::PlayerId from = require_requester(database, *call.request).id;
    const storage::PlayerId into = require_key_owner(database, body.key).id;
    if (from == into) return no_content();
    if (const auto code = storage::find_shared_running_game(database, from, into))
      throw RefusalError{"conflict", {protocol::identity_phrases.in_same_game, *code}};

    return OnLoop{[call, from, into, affected = storage::merge_players(database, from, into)] {
      announce_merge(call, from, into, affected);
      return no_content();
    }};
  });
}

}  // namespace hexhold::server
