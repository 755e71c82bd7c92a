#include "server/rooms/presence/presence.hpp"

#include <algorithm>
#include <utility>

#include "protocol/wire/seat_messages.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

// Past this many, a spectator's coming and going is no news, so a crowd costs the table little.
constexpr std::size_t most_watchers_named = 20;

}  // namespace

void Audience::add(Client& client) { clients_.push_back(&client); }

void Audience::remove(const Client& client) {
  std::erase(clients_, &client);
  if (!has(client.player.id)) seat_requests.erase(client.player.id);
}

void Audience::send_spectators_away() {
  for (Client* client : std::vector{clients_})
    if (!viewer(*client)) send_away(*client, protocol::LeftReason::no_spectators);
}

void Audience::send_everyone_away() {
  while (!empty()) send_away(*clients_.back(), protocol::LeftReason::closed);
}

void Audience::send_away(Client& client, protocol::LeftReason reason) {
  remove(client);
  client.room.reset();
  client.send(protocol::out::Left{reason});
}

bool Audience::has(storage::PlayerId player, const Client* besides) const {
  return std::ranges::any_of(clients_, [&](const Client* client) {
    return client != besides && client->player.id == player;
  });
}

std::optional<storage::PlayerId> Audience::first_seated(
    std::optional<storage::PlayerId> besides) const {
  for (const storage::Seat& seat : room_.seats)
    if (seat.player && seat.player != besides && has(*seat.player)) return seat.player;
  return std::nullopt;
}

std::vector<storage::PlayerId> Audience::absent() const {
  std::vector<storage::PlayerId> players;
  for (const storage::Seat& seat : room_.seats)
    if (seat.player && !has(*seat.player)) players.push_back(*seat.player);
  return players;
}

Viewer Audience::viewer(const Client& client) const {
  return seating::seat_of(room_, client.player.id);
}

std::set<Viewer> Audience::viewers() const {
  std::set<Viewer> all;
  for (const Client* client : clients_) all.insert(viewer(*client));
  return all;
}

std::vector<protocol::Watcher> Audience::watchers() const {
  std::vector<protocol::Watcher> named;
  for (const bool asking : {true, false}) {
    for (const Client* client : clients_) {
      if (named.size() == most_watchers_named) return named;
      const auto& [id, name] = client->player;
      if (viewer(*client) || seat_requests.contains(id) != asking ||
          std::ranges::count(named, id, &protocol::Watcher::id) > 0)
        continue;
      named.push_back({id, name, asking ? Viewer{seat_requests.at(id)} : std::nullopt});
    }
  }
  return named;
}

bool Audience::is_news(const protocol::out::Room& room) const { return !same(room, last_told_); }

void Audience::send_room(protocol::out::Room room) {
  for (const Client* client : clients_) send_room(room, *client);
  last_told_ = std::move(room);
}

void Audience::send_room(protocol::out::Room room, const Client& only) const {
  const Viewer seat = viewer(only);
  room.seat = seat;
  room.removed = room_.removed.contains(only.player.id);
  if (seat)
    room.refusing = from_bits(room_.seats[index(*seat)].refusing);
  else
    room.watcher = only.player.id;
  only.send(room);
}

void Audience::send_to_all(const protocol::ServerMessage& message) const {
  for (const Client* client : clients_) client->send(message);
}

void Audience::send_updates(const Updates& updates, const Client* mover,
                            const std::optional<std::string>& ack) const {
  for (const Client* client : clients_) {
    const std::string& update = updates.at(viewer(*client));
    client->send_text(client == mover && ack ? protocol::acknowledging(update, *ack) : update);
  }
}

}  // namespace hexhold::server
