#include "server/rooms/audience.hpp"

#include <algorithm>

#include "protocol/seat_messages.hpp"
#include "server/rooms/seating.hpp"

namespace hexhold::server {

namespace {

protocol::SeatKind kind_of(const storage::Seat& seat) {
  if (seat.bot) return protocol::SeatKind::bot;
  return seat.player ? protocol::SeatKind::person : protocol::SeatKind::empty;
}

}  // namespace

void Audience::add(const Client& client) {
  remove(client);
  clients_.push_back(&client);
}

void Audience::remove(const Client& client) { std::erase(clients_, &client); }

Viewer Audience::viewer(const Client& client) const {
  return seating::seat_of(room_, client.player.id);
}

std::set<Viewer> Audience::viewers() const {
  std::set<Viewer> all;
  for (const Client* client : clients_) all.insert(viewer(*client));
  return all;
}

bool Audience::is_connected(const storage::Seat& seat) const {
  return seat.bot || std::ranges::any_of(clients_, [&](const Client* client) {
           return client->player.id == seat.player;
         });
}

void Audience::send_room(protocol::RoomStatus status) const {
  protocol::out::Room message = describe(status);
  for (const Client* client : clients_) {
    message.seat = viewer(*client);
    client->send(message);
  }
}

void Audience::send_room(protocol::RoomStatus status, const Client& only) const {
  protocol::out::Room message = describe(status);
  message.seat = viewer(only);
  only.send(message);
}

void Audience::send_to_all(const protocol::ServerMessage& message) const {
  for (const Client* client : clients_) client->send(message);
}

void Audience::send_first_state(const Match& match) const {
  for (const Client* client : clients_)
    client->send(protocol::state_for(match.state(), match.seq(), viewer(*client)));
}

void Audience::send_updates(Advance& advance, const Client* mover) const {
  for (const Client* client : clients_) {
    protocol::out::Update& update = advance.updates.at(viewer(*client));
    update.ack = client == mover ? advance.entry.id : std::nullopt;
    client->send(update);
  }
}

protocol::out::Room Audience::describe(protocol::RoomStatus status) const {
  protocol::out::Room message{.code = room_.code,
                              .variant = room_.variant,
                              .options = {room_.options},
                              .status = status,
                              .host = seating::seat_of(room_, room_.host)};
  for (const storage::Seat& seat : room_.seats)
    message.seats.push_back({.kind = kind_of(seat),
                             .name = seat.name,
                             .color = seating::color_of(seat),
                             .level = seat.bot,
                             .connected = is_connected(seat)});
  return message;
}

}  // namespace hexhold::server
