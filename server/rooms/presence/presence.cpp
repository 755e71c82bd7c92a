#include "server/rooms/presence/presence.hpp"

#include <algorithm>

#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

namespace {

// Further spectators are not announced, so that a crowd's comings and goings cost the table little.
constexpr std::size_t max_named_watchers = 20;

bool holds(const std::vector<Member>& list, ConnectionId connection) {
  return std::ranges::find(list, connection, &Member::connection) != list.end();
}

void erase_from(std::vector<Member>& list, ConnectionId connection) {
  std::erase_if(list, [&](const Member& member) { return member.connection == connection; });
}

}  // namespace

void Presence::add(const Member& member) {
  erase_from(latecomers_, member.connection);
  if (!has(member.connection)) members_.push_back(member);
}

void Presence::add_latecomer(const Member& latecomer) {
  if (!has_latecomer(latecomer.connection)) latecomers_.push_back(latecomer);
}

void Presence::remove(ConnectionId connection) {
  erase_from(members_, connection);
  erase_from(latecomers_, connection);
  std::erase_if(seat_requests, [this](const auto& request) {
    const auto is_asker = [&](const Member& member) { return member.player.id == request.first; };
    return std::ranges::none_of(members_, is_asker) && std::ranges::none_of(latecomers_, is_asker);
  });
}

void Presence::rename(const storage::Player& player) {
  for (std::vector<Member>* list : {&members_, &latecomers_})
    for (Member& member : *list)
      if (member.player.id == player.id) member.player = player;
}

std::vector<Member> Presence::members_and_latecomers() const {
  std::vector<Member> all = members_;
  all.insert(all.end(), latecomers_.begin(), latecomers_.end());
  return all;
}

bool Presence::has(ConnectionId connection) const { return holds(members_, connection); }

bool Presence::has_latecomer(ConnectionId connection) const {
  return holds(latecomers_, connection);
}

bool Presence::has_player(storage::PlayerId player, std::optional<ConnectionId> besides) const {
  return std::ranges::any_of(members_, [&](const Member& member) {
    return member.player.id == player && member.connection != besides;
  });
}

bool Presence::has_seated_member(const storage::Room& room) const {
  return std::ranges::any_of(room.seats, [this](const storage::Seat& seat) {
    return seat.player && has_player(*seat.player);
  });
}

std::vector<storage::PlayerId> Presence::absent(const storage::Room& room) const {
  std::vector<storage::PlayerId> players;
  for (const storage::Seat& seat : room.seats)
    if (seat.player && !has_player(*seat.player)) players.push_back(*seat.player);
  return players;
}

Viewers Presence::viewers(const storage::Room& room) const {
  Viewers all;
  for (const Member& member : members_)
    if (const Viewer viewer = seating::seat_of(room, member.player.id);
        std::ranges::count(all, viewer) == 0)
      all.push_back(viewer);
  return all;
}

std::vector<protocol::Watcher> Presence::watchers(const storage::Room& room) const {
  std::vector<protocol::Watcher> named;
  const auto name_from = [&](const std::vector<Member>& list, bool asking) {
    for (const Member& member : list) {
      if (named.size() == max_named_watchers) return;
      const auto& [id, name] = member.player;
      if (seating::seat_of(room, id) || seat_requests.contains(id) != asking ||
          std::ranges::count(named, id, &protocol::Watcher::id) > 0)
        continue;
      named.push_back({id, name, asking ? Viewer{seat_requests.at(id)} : std::nullopt});
    }
  };
  name_from(latecomers_, true);
  name_from(members_, true);
  name_from(members_, false);
  return named;
}

}  // namespace hexhold::server
