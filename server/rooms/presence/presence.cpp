#include "server/rooms/presence/presence.hpp"

#include <algorithm>

#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

namespace {

// Further spectators are not announced, so that a crowd's comings and goings cost the table little.
constexpr std::size_t max_named_watchers = 20;

}  // namespace

void Presence::add(const Member& member) {
  if (!has(member.connection)) members_.push_back(member);
}

void Presence::remove(ConnectionId connection) {
  const auto member = std::ranges::find(members_, connection, &Member::connection);
  if (member == members_.end()) return;
  if (!has_player(member->player.id, connection)) seat_requests.erase(member->player.id);
  members_.erase(member);
}

void Presence::rename(const storage::Player& player) {
  for (Member& member : members_)
    if (member.player.id == player.id) member.player = player;
}

bool Presence::has(ConnectionId connection) const {
  return std::ranges::find(members_, connection, &Member::connection) != members_.end();
}

bool Presence::has_player(storage::PlayerId player, std::optional<ConnectionId> besides) const {
  return std::ranges::any_of(members_, [&](const Member& member) {
    return member.player.id == player && member.connection != besides;
  });
}

std::optional<storage::PlayerId> Presence::first_seated(
    const storage::Room& room, std::optional<storage::PlayerId> besides) const {
  for (const storage::Seat& seat : room.seats)
    if (seat.player && seat.player != besides && has_player(*seat.player)) return seat.player;
  return std::nullopt;
}

std::vector<storage::PlayerId> Presence::absent(const storage::Room& room) const {
  std::vector<storage::PlayerId> players;
  for (const storage::Seat& seat : room.seats)
    if (seat.player && !has_player(*seat.player)) players.push_back(*seat.player);
  return players;
}

std::set<Viewer> Presence::viewers(const storage::Room& room) const {
  std::set<Viewer> all;
  for (const Member& member : members_) all.insert(seating::seat_of(room, member.player.id));
  return all;
}

std::vector<protocol::Watcher> Presence::watchers(const storage::Room& room) const {
  std::vector<protocol::Watcher> named;
  for (const bool asking : {true, false}) {
    for (const Member& member : members_) {
      if (named.size() == max_named_watchers) return named;
      const auto& [id, name] = member.player;
      if (seating::seat_of(room, id) || seat_requests.contains(id) != asking ||
          std::ranges::count(named, id, &protocol::Watcher::id) > 0)
        continue;
      named.push_back({id, name, asking ? Viewer{seat_requests.at(id)} : std::nullopt});
    }
  }
  return named;
}

}  // namespace hexhold::server
