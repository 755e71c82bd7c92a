#include "server/http/notices/notice_routes.hpp"

#include <string>
#include <utility>

#include "protocol/wire/api/notices.hpp"
#include "protocol/wire/phrases/notice_phrases.hpp"
#include "server/http/leagues/league_access.hpp"
#include "server/identity/secrets.hpp"
#include "server/notify/notifier.hpp"
#include "server/notify/push/encryption.hpp"
#include "server/notify/requests.hpp"
#include "server/notify/transport/hosts.hpp"
#include "server/rooms/stored_values.hpp"
#include "storage/tables/notices/channels.hpp"
#include "storage/tables/notices/news.hpp"

namespace hexhold::server {

namespace {

using protocol::notice_phrases;
using storage::ChannelAddress;
using storage::ChannelOwner;
using storage::Database;

// Reading an address.

HttpsUrl require_allowed_url(const ApiCall& call, const std::string& text) {
  if (!read_https_url(text)) throw RefusalError{"bad_request", notice_phrases.not_https};
  if (auto url = allowed_url(call.services.settings.notice_hosts, text)) return std::move(*url);
  throw RefusalError{"bad_request", notice_phrases.host_not_allowed};
}

ChannelAddress read_subscription(const ApiCall& call) {
  auto body = read_body<protocol::PushRequest>(*call.request);
  const HttpsUrl url = require_allowed_url(call, body.endpoint);
  const std::optional<BrowserKeys> keys = read_browser_keys(body.p256dh, body.auth);
  if (!keys) throw RefusalError{"bad_request", notice_phrases.bad_keys};
  return {url.text(), stored_word(body.language), to_base64url(keys->public_key),
          to_base64url(keys->auth_secret)};
}

ChannelAddress read_channel_address(const ApiCall& call, bool (*has_form)(const HttpsUrl&),
                                    Phrase wrong_form) {
  const auto body = read_body<protocol::AddressRequest>(*call.request);
  const HttpsUrl url = require_allowed_url(call, body.url);
  if (!has_form(url)) throw RefusalError{"bad_request", wrong_form};
  return {.url = url.text(), .language = stored_word(body.language)};
}

ChannelAddress read_ntfy_topic(const ApiCall& call) {
  return read_channel_address(call, is_ntfy_topic, notice_phrases.not_a_topic);
}

ChannelAddress read_webhook(const ApiCall& call) {
  return read_channel_address(call, is_discord_webhook, notice_phrases.not_a_webhook);
}

// Finding whose channel a request may change.

struct ChannelRequester {
  storage::PlayerId player = 0;
  Secret token_hash{};
};

ChannelOwner own_device(Database& /*database*/, const ApiCall& /*call*/,
                        const ChannelRequester& requester) {
  return {.device = requester.token_hash};
}

ChannelOwner own_player(Database& /*database*/, const ApiCall& /*call*/,
                        const ChannelRequester& requester) {
  return {.player = requester.player};
}

ChannelOwner hosted_room(Database& database, const ApiCall& call,
                         const ChannelRequester& requester) {
  const storage::Room room = require_room(database, call.code);
  if (room.host != requester.player) throw RefusalError{"not_host", phrases.not_host};
  return {.room = room.id};
}

ChannelOwner founded_league(Database& database, const ApiCall& call,
                            const ChannelRequester& /*requester*/) {
  return {.league = require_league_founder(database, *call.request, call.parts.front()).id};
}

// The routes.

using FindChannelOwner = ChannelOwner (*)(Database&, const ApiCall&, const ChannelRequester&);

/// With no address, the channel is deleted.
Continuation<HttpResponse> change_channel(const ApiCall& call, FindChannelOwner find_owner,
                                          std::optional<ChannelAddress> address) {
  return write_or_refuse([call, find_owner, address = std::move(address)](Database& database) {
    const ChannelRequester requester{require_requester(database, *call.request).id,
                                     hash_token(call.request->bearer_token())};
    const ChannelOwner owner = find_owner(database, call, requester);
    if (address)
      storage::put_channel(database, owner, *address);
    else
      storage::delete_channel(database, owner);
    return OnLoop{[call] {
      if (!call.code.empty()) call.rooms.refresh({.changed = {call.code}});
      return no_content();
    }};
  });
}

void add_channel_routes(ApiRoutes& routes, std::string_view pattern, FindChannelOwner find_owner,
                        ChannelAddress (*read_address)(const ApiCall&)) {
  routes.push_back({"PUT", pattern, [=](const ApiCall& call) {
                      return change_channel(call, find_owner, read_address(call));
                    }});
  routes.push_back({"DELETE", pattern, [=](const ApiCall& call) {
                      return change_channel(call, find_owner, std::nullopt);
                    }});
}

/// It needs no token, so that opening the settings stores no player.
Continuation<HttpResponse> get_notice_settings(const ApiCall& call) {
  return OnReader{[call, key = call.services.notifier->push_key()](Database& database) {
    protocol::NoticeSettings settings{.push_key = key,
                                      .hosts = call.services.settings.notice_hosts};
    if (const auto player = find_requester(database, *call.request)) {
      const Secret token_hash = hash_token(call.request->bearer_token());
      settings.push = storage::find_channel_url(database, {.device = token_hash}).has_value();
      settings.ntfy = storage::find_channel_url(database, {.player = player->id});
    }
    return json_response(*call.request, settings);
  }};
}

Continuation<HttpResponse> post_test_notice(const ApiCall& call) {
  if (!call.services.limits.test_notices.try_take(call.request->peer.address, Clock::now()))
    throw RefusalError{"rate_limited", notice_phrases.too_many_tests};
  return write_or_refuse([call](Database& database) {
    if (!storage::queue_test_notices(database, require_requester(database, *call.request).id))
      throw RefusalError{"conflict", notice_phrases.no_channel};
    return OnLoop{[call] {
      call.services.notifier->wake();
      return no_content();
    }};
  });
}

}  // namespace

ApiRoutes notice_routes() {
  ApiRoutes routes{{"GET", "/api/notices", get_notice_settings},
                   {"POST", "/api/notices/test", post_test_notice}};
  add_channel_routes(routes, "/api/notices/push", own_device, read_subscription);
  add_channel_routes(routes, "/api/notices/ntfy", own_player, read_ntfy_topic);
  add_channel_routes(routes, "/api/rooms/CODE/discord", hosted_room, read_webhook);
  add_channel_routes(routes, "/api/leagues/*/discord", founded_league, read_webhook);
  return routes;
}

}  // namespace hexhold::server
