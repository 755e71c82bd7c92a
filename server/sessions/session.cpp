#include "server/sessions/session.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/wire/setup.hpp"
#include "server/identity/name.hpp"
#include "server/identity/room_code.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "server/rooms/lobby/preview.hpp"
#include "server/rooms/lobby/room_list.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/room.hpp"
#include "server/sessions/devices.hpp"
#include "server/sessions/errors.hpp"
#include "server/sessions/login.hpp"
#include "server/sessions/map_choice.hpp"

namespace hexhold::server {

namespace in = protocol::in;
using storage::Database;

namespace {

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

bool needs_hello(const protocol::ClientMessage& message) {
  return !std::holds_alternative<in::Hello>(message) && !std::holds_alternative<in::Ping>(message);
}

bool needs_player(const protocol::ClientMessage& message) {
  return std::holds_alternative<in::Create>(message) || std::holds_alternative<in::Join>(message) ||
         std::holds_alternative<in::MakeDeviceKey>(message) ||
         std::holds_alternative<in::MakePersonalKey>(message);
}

/// The lobby that a `create` or a `read_preview` describes, on a built-in map unless it is given
/// a player's.
template <class Message>
storage::Room lobby_for(const Message& message, const storage::SharedMapCopy& map = nullptr) {
  const std::string options = message.options ? message.options->json : "{}";
  storage::Room room;
  if (map)
    seating::configure(room, game_on_map(message.variant, message.seats, options, map).own.setup,
                       map);
  else
    seating::configure(room, protocol::read_setup(message.variant, message.seats, options));
  return room;
}

protocol::out::Preview preview_message(const storage::Room& lobby) {
  return {lobby.variant, preview_of(lobby)};
}

}  // namespace

Session::Session(Services& services, RoomRegistry& rooms, std::string address,
                 std::span<const std::string> link_urls)
    : services_{services},
      rooms_{rooms},
      client_{.address = std::move(address), .link_urls = link_urls},
      hello_deadline_{services.loop} {}

void Session::on_open(Socket& socket) {
  client_.socket = &socket;
  services_.clients.add(client_);
  // Answering pings alone must not keep a place. The extra second is for the way there and back.
  hello_deadline_.start(from_seconds(services_.settings.max.request_seconds + 1), [this] {
    if (!client_.has_said_hello && client_.socket != nullptr) client_.socket->close();
  });
  socket.read_next();
}

void Session::on_close() {
  client_.socket = nullptr;
  services_.clients.remove(client_);
  client_.leave_room();
}

void Session::on_message(std::string_view bytes, bool is_text) {
  services_.dispatcher.run<Done>(
      OnLoop{[&] { return parse_and_handle(bytes, is_text); }},
      [self = shared_from_this()](Try<Done> outcome) { self->finish_message(std::move(outcome)); });
}

Continuation<Done> Session::parse_and_handle(std::string_view bytes, bool is_text) {
  // Even a message that is over the rate is parsed, because its refusal must repeat its id.
  auto parsed = protocol::parse_client_message(bytes, services_.settings.max.message);
  auto* message = std::get_if<protocol::ClientMessage>(&parsed);
  message_id_ = message != nullptr ? id_of(*message) : std::get<protocol::out::Error>(parsed).id;

  if (!services_.limits.try_message(client_.message_rate, Clock::now())) throw too_fast();
  if (!is_text) throw RefusalError{"bad_message", phrases.binary_message};
  if (message == nullptr) {
    send_error(client_, std::get<protocol::out::Error>(parsed), services_.counters);
    return Done{};
  }
  if (needs_hello(*message) && !client_.has_said_hello)
    throw RefusalError{"hello_first", phrases.hello_first};
  if (needs_player(*message) && client_.is_provisional())
    return register_player(services_, client_,
                           [this, later = *message] { return dispatch(later); });
  return dispatch(std::move(*message));
}

Continuation<Done> Session::dispatch(protocol::ClientMessage message) {
  return std::visit([this](auto& kind) { return handle(std::move(kind)); }, message);
}

void Session::finish_message(Try<Done> outcome) {
  try {
    outcome.get();
  } catch (const std::exception& thrown) {
    send_error(client_, error_for(thrown, message_id_), services_.counters);
  }
  message_id_.reset();
  if (client_.socket != nullptr) client_.socket->read_next();
}

Continuation<Done> Session::handle(const in::Ping& /*ping*/) {
  // A page pings for as long as it is open, which may be for days.
  if (!client_.is_provisional() && Clock::now() >= visit_stored_at_ + visit_resolution) {
    visit_stored_at_ = Clock::now();
    store_visit(services_, client_.token_hash);
  }
  client_.send(protocol::out::Pong{});
  return Done{};
}

Continuation<Done> Session::handle(const in::Hello& hello) {
  return log_in(services_, client_, hello);
}

Continuation<Done> Session::handle(const in::MakeDeviceKey& /*make_key*/) {
  return make_device_key(client_);
}

Continuation<Done> Session::handle(const in::MakePersonalKey& /*make_key*/) {
  return make_personal_key(client_);
}

Continuation<Done> Session::handle(const in::Looking& looking) {
  client_.is_looking = looking.looking;
  return Done{};
}

Continuation<Done> Session::handle(const in::Rename& rename) {
  const std::string name =
      read_new_name(rename.name, services_.settings.max.name_length, client_.player.name);
  if (client_.is_provisional()) {
    client_.player.name = name;
    return register_player(services_, client_, [] { return Done{}; });
  }
  return store_name(services_, client_, name, [this, rename]() -> Continuation<Done> {
    if (!client_.room) return Done{};
    return client_.room->receive(client_, rename);
  });
}

Continuation<Done> Session::handle(const in::ListRooms& /*list_rooms*/) {
  const auto read = [this, player = client_.player.id](Database& database) {
    return OnLoop{[this, list = read_room_list(database, player)] {
      client_.send(list);
      return Done{};
    }};
  };
  const auto on_failure = [](const std::string& reason) -> Done {
    spdlog::error("A player's rooms cannot be read: {}", reason);
    throw RefusalError{"storage_failed", phrases.cannot_read_games};
  };
  return OnReader{read, on_failure};
}

Continuation<Done> Session::handle(const in::Create& create) {
  if (!create.own_map) return open_lobby(lobby_for(create));
  return with_chosen_map(client_, *create.own_map, [this, create](const auto& map) {
    return OnLoop{[this, lobby = lobby_for(create, map)] { return open_lobby(lobby); }};
  });
}

Continuation<Done> Session::open_lobby(storage::Room lobby) {
  seating::take_free_seat(lobby, client_.player);
  services_.limits.count_new_room(client_.address);

  return OnWriter{[this, lobby = std::move(lobby)](Database& database) {
    return OnLoop{[this, code = add_new_room(database, lobby)] {
      return rooms_.open(code)->receive(client_, in::Join{code});
    }};
  }};
}

Continuation<Done> Session::handle(const in::ReadPreview& read) {
  const auto send = [this](const protocol::out::Preview& preview) {
    client_.send(preview);
    return Done{};
  };
  if (!read.own_map) return send(preview_message(lobby_for(read)));
  return with_chosen_map(client_, *read.own_map, [send, read](const auto& map) {
    return OnLoop{
        [send, preview = preview_message(lobby_for(read, map))] { return send(preview); }};
  });
}

Continuation<Done> Session::handle(const in::Configure& configure) {
  if (!configure.own_map || !client_.room) return handle(RoomRequest{configure});
  return with_chosen_map(client_, *configure.own_map, [this, configure](const auto& map) {
    const GameOnMap game =
        game_on_map(configure.variant, configure.seats, configure.options.json, map);
    return OnLoop{[this, game] { return handle(RoomRequest{game}); }};
  });
}

Continuation<Done> Session::handle(const in::Join& join) { return send_to_room(join.room, join); }

Continuation<Done> Session::handle(const in::ReadInvitation& read) {
  return send_to_room(read.room, read);
}

Continuation<Done> Session::send_to_room(std::string_view typed_code, const RoomRequest& message) {
  const std::optional<std::string> code = read_room_code(typed_code);
  if (!code) throw no_such_room();

  // The allowance is checked and charged in one step, after the look-up. Otherwise many sockets
  // could all guess on its last token.
  const auto enter = [this, message, code = *code](bool is_own, bool exists) {
    Limits& limits = services_.limits;
    if (!is_own && !limits.may_try_code(client_.address, code)) throw too_many_wrong_codes();
    if (exists) return rooms_.open(code)->receive(client_, message);
    limits.count_wrong_code(client_.address, code);
    throw no_such_room();
  };
  const auto look_up = [enter, code = *code, player = client_.player.id](Database& database) {
    const bool is_own = storage::is_own_room(database, player, code);
    const bool exists = is_own || storage::find_room(database, code).has_value();
    return OnLoop{[enter, is_own, exists] { return enter(is_own, exists); }};
  };
  // The room itself reports that it cannot be read.
  return OnReader{look_up, [enter](const std::string& /*reason*/) { return enter(false, true); }};
}

Continuation<Done> Session::handle(const in::Leave& leave) {
  if (client_.room) return client_.room->receive(client_, leave);
  client_.send(protocol::out::Left{});
  return Done{};
}

Continuation<Done> Session::handle(RoomRequest message) {
  if (!client_.room) throw not_in_room();
  return client_.room->receive(client_, std::move(message));
}

}  // namespace hexhold::server
