#include "server/http/review/lookups.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "protocol/json/writer.hpp"
#include "protocol/record/gzip.hpp"
#include "server/identity/secrets.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

namespace {

HttpRefusal bad_number(std::string_view name, std::int64_t min, std::int64_t max) {
  return {Status::bad_request,
          fmt::format("{} must be a whole number from {} to {}.", name, min, max)};
}

}  // namespace

std::optional<storage::Player> find_asker(storage::Database& database, const HttpRequest& request) {
  return storage::find_player(database, hash_token(request.bearer_token()));
}

storage::Player require_asker(storage::Database& database, const HttpRequest& request) {
  if (auto player = find_asker(database, request)) return std::move(*player);
  throw HttpRefusal{Status::unauthorized, "This server does not know you yet. Give a name."};
}

std::optional<std::int64_t> find_number(const HttpRequest& request, std::string_view name,
                                        std::int64_t min, std::int64_t max) {
  const auto parameter = request.parameter(name);
  if (!parameter) return std::nullopt;
  const std::string_view text = *parameter;
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end() || number < min || number > max)
    throw bad_number(name, min, max);
  return number;
}

std::int64_t require_number(const HttpRequest& request, std::string_view name, std::int64_t min,
                            std::int64_t max) {
  if (const auto number = find_number(request, name, min, max)) return *number;
  throw bad_number(name, min, max);
}

storage::ArchivedGame require_game(storage::Database& database, const std::string& code) {
  auto room = storage::find_room(database, code);
  if (!room) throw HttpRefusal{Status::not_found, no_such_room().what()};
  if (auto game = storage::find_archived_game(database, std::move(*room))) return std::move(*game);
  throw HttpRefusal{Status::forbidden, "The game has not started yet."};
}

storage::ArchivedGame require_finished_game(storage::Database& database, const std::string& code) {
  storage::ArchivedGame game = require_game(database, code);
  if (!game.finished_at) throw HttpRefusal{Status::forbidden, "That opens when the game is over."};
  return game;
}

protocol::Record require_playable(const StoredRecord& stored) {
  if (auto record = stored.playable()) return std::move(*record);
  throw HttpRefusal{Status::conflict,
                    "The rules have changed since this game, so it can only be looked through."};
}

Leg with_record(const std::string& code, std::function<Leg(const StoredRecord&)> use) {
  return OnReader{[code, use = std::move(use)](storage::Database& database) {
    return OnWorker{[use, stored = StoredRecord{database, require_finished_game(database, code)}] {
      return use(stored);
    }};
  }};
}

HttpResponse text_response(const HttpRequest& request, std::string_view type, std::string text) {
  HttpResponse response{
      .headers = {{"Content-Type", std::string{type}}, {"Cache-Control", "no-store"}}};
  if (request.takes_gzip()) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    text = protocol::gzip(text);
  }
  response.body = std::move(text);
  return response;
}

HttpResponse json_response(const HttpRequest& request, std::string json) {
  return text_response(request, "application/json", std::move(json));
}

HttpResponse answer(const HttpRequest& request, const protocol::ReviewAnswer& value) {
  return json_response(request,
                       std::visit([](const auto& one) { return protocol::write({}, one); }, value));
}

}  // namespace hexhold::server
