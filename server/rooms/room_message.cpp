#include "server/rooms/room_message.hpp"

#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

protocol::SeatKind kind_of(const storage::Seat& seat) {
  if (seat.bot && !seat.player) return protocol::SeatKind::bot;
  // A person's seat has a name but no player in an upload, and after its player was erased.
  return seat.name.empty() ? protocol::SeatKind::empty : protocol::SeatKind::person;
}

protocol::out::Room room_message(const Table& table) {
  const storage::Room& room = table.stored_room();
  const Match* match = table.match();
  protocol::out::Room message{
      .code = room.code,
      .variant = room.variant,
      .options = {room.options},
      .status = protocol::RoomStatus::lobby,
      .host = seating::seat_of(room, room.host),
      .settings = {.timer = from_word<protocol::TimerSpeed>(room.settings.timer),
                   .undo = room.settings.undo,
                   .spectators = room.settings.spectators},
      .preview = table.preview(),
      .seed_hash = match != nullptr ? match->seed_hash() : hash_seed(room.seed),
      .rematch = room.rematch,
      .watchers = table.presence().watchers(room)};
  if (room.branch) message.inherited_moves = room.branch->moves;

  for (const storage::Seat& seat : room.seats)
    message.seats.push_back(
        {.kind = kind_of(seat),
         .name = seat.name,
         .color = from_word<protocol::Color>(seat.color),
         .level = seat.bot,
         .connected = seat.player ? table.presence().has_player(*seat.player) : !seat.is_free(),
         .away = table.attendance().is_away(seat.player),
         .stand_in = seat.has_stand_in()});
  if (match == nullptr) return message;

  message.seed = match->revealed_seed();
  message.status =
      match->is_over() ? protocol::RoomStatus::finished : protocol::RoomStatus::playing;
  if (match->is_over()) return message;

  if (room.paused_by) message.paused_by = static_cast<Seat>(*room.paused_by);
  message.abandon_votes = seating::abandon_votes(room) & match->state().playing;
  return message;
}

protocol::out::Room personalized(protocol::out::Room message, const storage::Room& room,
                                 const storage::Player& receiver) {
  const Viewer seat = seating::seat_of(room, receiver.id);
  message.seat = seat;
  message.removed = room.removed.contains(receiver.id);
  if (seat)
    message.refusing = from_bits(room.seats[index(*seat)].refusing);
  else
    message.watcher = receiver.id;
  return message;
}

}  // namespace hexhold::server
