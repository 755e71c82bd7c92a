#include "server/rooms/change.hpp"

#include <utility>

namespace hexhold::server {

void Messages::add_json(ConnectionId to, std::string json) {
  list.push_back({to, std::move(json)});
}

void Messages::add(ConnectionId to, const protocol::ServerMessage& message) {
  add_json(to, protocol::encode(message));
}

void Messages::add_for_all(const Presence& presence, const protocol::ServerMessage& message) {
  const std::string json = protocol::encode(message);
  for (const Member& member : presence.members()) add_json(member.connection, json);
}

void Change::send_state(ConnectionId to, Viewer viewer, const Match& match) {
  if (!state_receivers) state_receivers = StateReceivers{.moves = match.moves()};
  state_receivers->connections.insert(to);
  state_receivers->recent_events.try_emplace(viewer);
}

bool Change::has_only_moves() const {
  return !moves.empty() && !room && !schedule && !arrival && !departure && !announces_room;
}

bool Change::has_something_to_store() const {
  return room || new_match || !moves.empty() || undo || chat || schedule;
}

bool Change::affects_clock() const {
  return room || new_match || !moves.empty() || undo || schedule || arrival || departure;
}

}  // namespace hexhold::server
