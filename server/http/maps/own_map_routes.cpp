#include "server/http/maps/own_map_routes.hpp"

#include <functional>
#include <utility>

#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/map_games.hpp"
#include "protocol/maps/map_json.hpp"
#include "protocol/wire/phrases/own_map_phrases.hpp"
#include "protocol/wire/setup.hpp"
#include "server/http/maps/own_map_answers.hpp"
#include "server/http/maps/posted_map.hpp"
#include "server/http/parameters.hpp"
#include "server/identity/secrets.hpp"
#include "server/rooms/lobby/room_setup.hpp"

namespace hexhold::server {

using protocol::own_map_phrases;
using storage::Database;
using storage::PlayerMap;

namespace {

constexpr int max_maps_on_server = 20'000;

PlayerMap require_map(Database& database, const ApiCall& call) {
  if (auto found = storage::find_map(database, call.parts[0])) return std::move(*found);
  throw RefusalError{"not_found", own_map_phrases.no_such_map};
}

PlayerMap require_own_map(Database& database, const ApiCall& call) {
  const storage::PlayerId player = require_requester(database, *call.request).id;
  PlayerMap stored = require_map(database, call);
  if (stored.map.author != player) throw RefusalError{"not_own_map", own_map_phrases.not_own};
  return stored;
}

void require_below_map_limits(Database& database, const Maximums& max, storage::PlayerId player) {
  const auto [own, all] = storage::count_maps(database, player);
  if (own >= max.maps) throw RefusalError{"quota", {own_map_phrases.too_many, max.maps}};
  if (all >= max_maps_on_server) throw RefusalError{"server_full", own_map_phrases.server_full};
}

Continuation<HttpResponse> answer_with_map(const SharedRequest& request, PlayerMap found,
                                           bool is_mine,
                                           std::vector<protocol::Text> left_out = {}) {
  return OnWorker{[request, found = std::move(found), is_mine, left_out = std::move(left_out)] {
    PlayerMap stored = found;
    renew_summary(stored);
    protocol::SavedMap saved{describe_map(stored), file_of(stored.map), is_mine};
    for (const protocol::Text& note : left_out) saved.left_out.push_back(protocol::map_text(note));
    return json_response(*request, saved);
  }};
}

/// Stores a checked map, and returns its key. It may refuse, before it writes.
using StoreMap =
    std::function<std::string(Database&, storage::MapCopy, const storage::MapSummary&)>;

/// Checks the request's map on a worker, and answers with what `store` has made of it.
Continuation<HttpResponse> check_and_store(const ApiCall& call, const StoreMap& store) {
  return OnWorker{[call, store] {
    const Maximums& max = call.services.settings.max;
    const protocol::LoadedMap loaded = read_posted_map(*call.request, max);
    // Filled pools make a file longer, and its download must be fit to upload again.
    if (protocol::write_map(loaded.file).size() > max.map.bytes)
      throw RefusalError{"too_large", {protocol::map_file_phrases.too_large, max.map.bytes}};
    return write_or_refuse([call, store, map = copy_of(loaded.file),
                            summary = summary_of(loaded.file),
                            left_out = loaded.left_out](Database& writer) {
      const std::string key = store(writer, map, summary);
      return answer_with_map(call.request, storage::find_map(writer, key).value(), true, left_out);
    });
  }};
}

Continuation<HttpResponse> post_own_map(const ApiCall& call) {
  const auto store = [call](Database& writer, storage::MapCopy map,
                            const storage::MapSummary& summary) {
    // The player may have been erased or merged while the map was checked.
    const storage::PlayerId author = require_requester(writer, *call.request).id;
    map.author = author;
    if (auto key = storage::find_equal_map(writer, map)) return std::move(*key);
    require_below_map_limits(writer, call.services.settings.max, author);
    map.key = new_link_secret();
    storage::add_map(writer, map, summary);
    return *map.key;
  };
  return OnReader{[call, store](Database& reader) {
    require_requester(reader, *call.request);
    return check_and_store(call, store);
  }};
}

Continuation<HttpResponse> put_own_map(const ApiCall& call) {
  const std::int64_t edited = require_number(*call.request, "version", 1, INT32_MAX);
  const auto require_unchanged = [call, edited](Database& database) {
    if (require_own_map(database, call).map.version != edited)
      throw RefusalError{"conflict", own_map_phrases.edited_elsewhere};
  };
  const auto store = [require_unchanged, key = call.parts[0]](Database& writer,
                                                              storage::MapCopy map,
                                                              const storage::MapSummary& summary) {
    require_unchanged(writer);
    map.key = key;
    storage::update_map(writer, map, summary);
    return key;
  };
  return OnReader{[call, require_unchanged, store](Database& reader) {
    require_unchanged(reader);
    return check_and_store(call, store);
  }};
}

Continuation<HttpResponse> delete_own_map(const ApiCall& call) {
  return write_or_refuse([call](Database& writer) {
    require_own_map(writer, call);
    storage::delete_map(writer, call.parts[0]);
    return no_content();
  });
}

Continuation<HttpResponse> get_own_map(const ApiCall& call) {
  return OnReader{[call](Database& reader) {
    PlayerMap stored = require_map(reader, call);
    const std::optional<storage::Player> requester = find_requester(reader, *call.request);
    const bool is_mine = requester && stored.map.author == requester->id;
    return answer_with_map(call.request, std::move(stored), is_mine);
  }};
}

Continuation<HttpResponse> get_own_map_file(const ApiCall& call) {
  return OnReader{[call](Database& reader) {
    return OnWorker{[request = call.request, map = require_map(reader, call).map] {
      return as_file(json_response(*request, protocol::write_map(file_of(map))),
                     file_name_for_map(map.name));
    }};
  }};
}

/// The game and seats that a list is asked about, if any.
std::optional<Setup> requested_table(const HttpRequest& request) {
  const auto variant = request.parameter("variant");
  if (!variant) return std::nullopt;
  const auto seats = static_cast<int>(require_number(request, "seats", 1, max_seats));
  return or_bad_request([&] { return protocol::read_setup(*variant, seats, "{}"); });
}

/// The list is right even if this write fails.
Continuation<HttpResponse> store_summaries(std::vector<PlayerMap> renewed,
                                           const HttpResponse& list) {
  const auto write = [renewed = std::move(renewed), list](Database& writer) {
    for (const PlayerMap& stored : renewed)
      storage::put_map_summary(writer, stored.map, stored.summary);
    return list;
  };
  return OnWriter{write, [list](const std::string& /*reason*/) { return list; }};
}

Continuation<HttpResponse> answer_with_list(const ApiCall& call, std::vector<PlayerMap> maps) {
  const std::optional<Setup> table = requested_table(*call.request);
  protocol::OwnMaps list{.limits = map_limits(call.services.settings.max)};
  std::vector<PlayerMap> renewed;
  for (PlayerMap& stored : maps) {
    if (renew_summary(stored)) renewed.push_back(stored);
    protocol::OwnMap& listed = list.maps.emplace_back(describe_map(stored));
    if (table) listed.refusal = table_refusal(listed, table->game->info().id, table->seats);
  }
  HttpResponse response = json_response(*call.request, list);
  if (renewed.empty()) return response;
  return store_summaries(std::move(renewed), response);
}

Continuation<HttpResponse> get_own_maps(const ApiCall& call) {
  return OnReader{[call](Database& reader) {
    const storage::PlayerId player = require_requester(reader, *call.request).id;
    return OnWorker{
        [call, maps = storage::maps_of(reader, player)] { return answer_with_list(call, maps); }};
  }};
}

}  // namespace

ApiRoutes own_map_routes() {
  return {
      {"GET", "/api/own-maps", get_own_maps},
      {"POST", "/api/own-maps", post_own_map},
      {"GET", "/api/own-maps/*", get_own_map},
      {"PUT", "/api/own-maps/*", put_own_map},
      {"DELETE", "/api/own-maps/*", delete_own_map},
      {"GET", "/api/own-maps/*/file", get_own_map_file},
  };
}

}  // namespace hexhold::server
