#include "server/sessions/login.hpp"

#include <chrono>
#include <optional>

#include "bots/bot.hpp"
#include "protocol/wire/setup.hpp"
#include "server/identity/name.hpp"
#include "server/identity/secrets.hpp"
#include "server/sessions/errors.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

constexpr std::chrono::seconds device_key_lifetime{600};

Done welcome(const Services& services, const Client& client, const std::string& token) {
  static const std::vector<protocol::CatalogEntry> games = protocol::describe_catalog();
  const Maximums& max = services.settings.max;
  protocol::out::Welcome message{
      .token = token,
      .name = client.player.name,
      .games = games,
      .addresses = {client.network_urls.begin(), client.network_urls.end()},
      .limits = {.name_length = max.name_length, .chat_length = max.chat_length},
      .pass = services.password.pass()};
  for (const bots::Level level : bots::levels()) message.levels.emplace_back(bots::name_of(level));
  client.send(message);
  return {};
}

/// Makes a token, and welcomes the player for whom `store_token(database, hash)` has stored it.
template <class StoreToken>
Continuation<Done> issue_token(Services& services, Client& client, const StoreToken& store_token) {
  if (!services.limits.new_players.try_take(client.address, Clock::now()))
    throw RefusalError{"rate_limited", phrases.too_many_new_players};

  return OnWriter{[&services, &client, store_token, token = new_token()](Database& database) {
    const std::optional<storage::Player> player = store_token(database, hash_token(token));
    return OnLoop{[&services, &client, token, player] {
      if (!player) throw RefusalError{"bad_key", phrases.stale_device_key};
      client.player = *player;
      return welcome(services, client, token);
    }};
  }};
}

Continuation<Done> log_in_as_new(Services& services, Client& client,
                                 const std::optional<std::string>& name) {
  if (!name) throw RefusalError{"bad_name", phrases.unknown_player};
  return issue_token(services, client, [name](Database& database, const Secret& token_hash) {
    return storage::add_player(database, token_hash, *name);
  });
}

Continuation<Done> log_in_by_key(Services& services, Client& client, const std::string& key) {
  return issue_token(services, client, [key](Database& database, const Secret& token_hash) {
    return storage::redeem_device_key(database, hash_token(key), token_hash);
  });
}

Continuation<Done> log_in_by_token(Services& services, Client& client, const std::string& token,
                                   const std::optional<std::string>& name) {
  return OnReader{[&services, &client, token, name](Database& database) {
    const std::optional<storage::Player> player = storage::find_player(database, hash_token(token));
    return OnLoop{[&services, &client, token, name, player] {
      if (!player) return log_in_as_new(services, client, name);
      client.player = *player;
      return store_name(services, client, name.value_or(player->name),
                        [&services, &client, token] { return welcome(services, client, token); });
    }};
  }};
}

}  // namespace

Continuation<Done> log_in(Services& services, Client& client, const protocol::in::Hello& hello) {
  if (hello.protocol != protocol::version)
    throw RefusalError{"bad_protocol", {phrases.wrong_protocol, protocol::version}};
  if (client.has_said_hello()) throw RefusalError{"hello_again", phrases.hello_again};
  services.password.require(hello.password.value_or(""), client.address);
  if (hello.key) return log_in_by_key(services, client, *hello.key);

  std::optional<std::string> name;
  if (hello.name) name = read_name(*hello.name, services.settings.max.name_length);
  return hello.token ? log_in_by_token(services, client, *hello.token, name)
                     : log_in_as_new(services, client, name);
}

Continuation<Done> make_device_key(Client& client) {
  return OnWriter{[&client, player = client.player.id, key = new_token()](Database& database) {
    storage::put_device_key(database, player, hash_token(key), device_key_lifetime);
    return OnLoop{[&client, key] {
      client.send(protocol::out::DeviceKey{key, static_cast<int>(device_key_lifetime.count())});
      return Done{};
    }};
  }};
}

Continuation<Done> store_name(Services& services, Client& client, const std::string& name,
                              const std::function<Continuation<Done>()>& then) {
  if (name == client.player.name) return then();

  const auto store = [&client, player = client.player.id, name, then](Database& database) {
    storage::rename_player(database, player, name);
    return OnLoop{[&client, name, then] {
      client.player.name = name;
      return then();
    }};
  };
  const auto on_failure = [&services, &client, then](const std::string& reason) {
    send_error(client, error_for(storage::Error{reason}, std::nullopt), services.counters);
    return then();
  };
  return OnWriter{store, on_failure};
}

}  // namespace hexhold::server
