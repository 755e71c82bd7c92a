#include "server/sessions/session.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "bots/bot.hpp"
#include "protocol/wire/setup.hpp"
#include "server/identity/name.hpp"
#include "server/identity/room_code.hpp"
#include "server/identity/secrets.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "server/rooms/lobby/room_list.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/room.hpp"

namespace hexhold::server {

namespace in = protocol::in;
namespace out = protocol::out;
using storage::Database;

namespace {

constexpr std::chrono::seconds device_key_life{600};

std::optional<std::string> id_of(const protocol::ClientMessage& message) {
  return std::visit(
      [](const auto& kind) -> std::optional<std::string> {
        if constexpr (requires { kind.id; })
          return kind.id;
        else
          return std::nullopt;
      },
      message);
}

}  // namespace

Session::Session(Services& services, RoomRegistry& rooms, Roster& roster, std::string address,
                 std::span<const std::string> network_urls)
    : services_{services},
      rooms_{rooms},
      roster_{roster},
      network_urls_{network_urls},
      client_{std::make_shared<Client>(
          Client{.counters = services.counters, .address = std::move(address)})} {}

void Session::on_open(Socket& socket) {
  client_->socket = &socket;
  roster_.add(*client_);
  socket.read_next();
}

void Session::on_close() {
  client_->socket = nullptr;
  roster_.remove(*client_);
  client_->leave_room();
}

void Session::on_message(std::string_view bytes, bool is_text) {
  const auto request = std::make_shared<Request>(client_);
  request->attempt([&] { dispatch(request, bytes, is_text); });
}

template <class Message>
void Session::handle(const RequestPtr& request, const Message& for_room) {
  if (!client_->room) throw not_in_room();
  client_->room->receive(request, for_room);
}

void Session::dispatch(const std::shared_ptr<Request>& request, std::string_view bytes,
                       bool is_text) {
  const bool within_rate = services_.limits.try_message(messages_, Clock::now());
  // Read even so, because a refusal must name the message's id.
  const auto parsed = protocol::parse_client_message(bytes, services_.settings.max.message);
  const auto* error = std::get_if<out::Error>(&parsed);
  request->id = error != nullptr ? error->id : id_of(std::get<protocol::ClientMessage>(parsed));
  if (!within_rate) throw too_fast();
  if (!is_text) throw Refused{"bad_message", "Send JSON as text, not as a binary message."};
  if (error != nullptr) {
    client_->refuse(*error);
    return;
  }

  const auto& message = std::get<protocol::ClientMessage>(parsed);
  const bool needs_hello =
      !std::holds_alternative<in::Hello>(message) && !std::holds_alternative<in::Ping>(message);
  if (needs_hello && !has_said_hello()) throw Refused{"hello_first", "Say hello first."};
  std::visit([&](const auto& kind) { handle(request, kind); }, message);
}

void Session::handle(const RequestPtr& /*request*/, const in::Ping& /*ping*/) {
  client_->send(out::Pong{});
}

void Session::handle(const RequestPtr& request, const in::Hello& hello) {
  if (hello.protocol != protocol::version)
    throw Refused{"bad_protocol", fmt::format("This server speaks protocol {}. Reload the page.",
                                              protocol::version)};
  if (has_said_hello()) throw Refused{"hello_again", "You have said hello already."};
  if (const auto refused = services_.password.check(hello.password.value_or(""), client_->address))
    throw Refused{*refused};
  if (hello.key) {
    redeem(request, *hello.key);
    return;
  }

  const auto name = hello.name ? std::optional{read_name(*hello.name)} : std::nullopt;
  if (!hello.token) {
    add_player(request, name);
    return;
  }
  services_.store.read(
      [hash = hash_token(*hello.token)](Database& database) {
        return storage::find_player(database, hash);
      },
      [this, self = shared_from_this(), request, name,
       token = *hello.token](const std::optional<storage::Player>& player) {
        if (!player) {
          request->attempt([&] { add_player(request, name); });
          return;
        }
        client_->player = *player;
        set_name(request, name.value_or(player->name), [self, token] { self->welcome(token); });
      },
      refuse_unstored(request));
}

std::string Session::read_name(std::string_view typed) const {
  return server::read_name(typed, services_.settings.max.name_length);
}

void Session::add_player(const RequestPtr& request, const std::optional<std::string>& name) {
  if (!name) throw Refused{"bad_name", "This server does not know you yet. Give a name."};
  count_new_token();

  const std::string token = new_token();
  services_.store.write(
      [hash = hash_token(token), name = *name](Database& database) {
        return storage::add_player(database, hash, name);
      },
      [self = shared_from_this(), request, token](storage::Player player) {
        self->client_->player = std::move(player);
        self->welcome(token);
      },
      refuse_unstored(request));
}

void Session::redeem(const RequestPtr& request, const std::string& key) {
  count_new_token();
  const std::string token = new_token();
  services_.store.write(
      [key_hash = hash_token(key), token_hash = hash_token(token)](Database& database) {
        return storage::redeem_device_key(database, key_hash, token_hash);
      },
      [self = shared_from_this(), request, token](const std::optional<storage::Player>& player) {
        if (!player) {
          request->refuse({"bad_key", "That link has been used, or is too old. Make a new one."});
          return;
        }
        self->client_->player = *player;
        self->welcome(token);
      },
      refuse_unstored(request));
}

void Session::count_new_token() const {
  if (!services_.limits.new_players.try_spend(client_->address, Clock::now()))
    throw Refused{"rate_limited", "Too many new players came from your address. Wait a minute."};
}

void Session::handle(const RequestPtr& request, const in::MakeDeviceKey& /*make_key*/) {
  const std::string key = new_token();
  services_.store.write(
      [player = client_->player.id, hash = hash_token(key)](Database& database) {
        storage::put_device_key(database, player, hash, device_key_life);
      },
      [request, key] {
        request->client().send(out::DeviceKey{key, static_cast<int>(device_key_life.count())});
      },
      refuse_unstored(request));
}

void Session::handle(const RequestPtr& request, const in::ListRooms& /*list_rooms*/) {
  services_.store.read(
      [player = client_->player.id](Database& database) {
        return read_room_list(database, player);
      },
      [request](const out::RoomList& list) { request->client().send(list); },
      [request](const std::string& reason) {
        spdlog::error("A player's rooms cannot be read: {}", reason);
        request->refuse({"storage_failed", "The server cannot read your games. Try again."});
      });
}

void Session::welcome(const std::string& token) const {
  static const std::vector<protocol::CatalogEntry> games = protocol::describe_catalog();
  const Maximums& max = services_.settings.max;
  out::Welcome welcome{.token = token,
                       .name = client_->player.name,
                       .games = games,
                       .addresses = {network_urls_.begin(), network_urls_.end()},
                       .limits = {.name_length = max.name_length, .chat_length = max.chat_length},
                       .pass = services_.password.pass()};
  for (const bots::Level level : bots::levels()) welcome.levels.emplace_back(bots::name_of(level));
  client_->send(welcome);
}

void Session::handle(const RequestPtr& request, const in::Rename& rename) {
  set_name(request, read_name(rename.name), [request, rename] {
    if (const auto room = request->client().room) room->receive(request, rename);
  });
}

// A name that cannot be stored stays as it was, and `then` runs all the same: it is no reason to
// keep a player from their game.
void Session::set_name(const RequestPtr& request, const std::string& name, const Task& then) {
  if (name == client_->player.name) {
    then();
    return;
  }
  services_.store.write([player = client_->player.id, name](
                            Database& database) { storage::rename_player(database, player, name); },
                        [request, name, then] {
                          request->client().player.name = name;
                          then();
                        },
                        [request, then](const std::string& reason) {
                          refuse_unstored(request)(reason);
                          then();
                        });
}

void Session::handle(const RequestPtr& request, const in::Create& create) {
  storage::Room room;
  seating::configure(room, protocol::read_setup(create.variant, create.seats,
                                                create.options ? create.options->json : "{}"));
  seating::sit(room, client_->player);
  services_.limits.count_new_room(client_->address);

  services_.store.write(
      [room = std::move(room)](Database& database) { return add_new_room(database, room); },
      [&rooms = rooms_, request](const std::string& code) {
        rooms.open(code)->receive(request, in::Join{code});
      },
      refuse_unstored(request));
}

void Session::handle(const RequestPtr& request, const in::Join& join) {
  const std::optional<std::string> code = read_room_code(join.room);
  if (!code) throw no_such_room();
  if (!services_.limits.wrong_codes.has_some(client_->address, Clock::now()))
    throw too_many_wrong_codes();
  rooms_.open(*code)->receive(request, join);
}

void Session::handle(const RequestPtr& request, const in::Leave& leave) {
  if (const auto room = client_->room)
    room->receive(request, leave);
  else
    client_->send(out::Left{});
}

}  // namespace hexhold::server
