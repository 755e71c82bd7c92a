#include "server/rooms/room_message.hpp"

#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

protocol::SeatKind kind_of(const storage::Seat& seat) {
  if (seat.bot && !seat.player) return protocol::SeatKind::bot;
  // An erased player's seat in a finished game has only a name, as has each in an upload.
  return seat.name.empty() ? protocol::SeatKind::empty : protocol::SeatKind::person;
}

const protocol::Encoded<protocol::ViewTag>& Preview::of(const storage::Room& room) {
  if (room.seed != dealt_for_.seed || room.variant != dealt_for_.variant ||
      room.options != dealt_for_.options || room.seats.size() != dealt_for_.seats.size()) {
    view_ = Match{room}.state_for(std::nullopt).view;
    dealt_for_ = room;
  }
  return view_;
}

protocol::out::Room describe(const storage::Room& room, const Match* match,
                             const Audience& audience, const Attendance& attendance) {
  protocol::out::Room message{
      .code = room.code,
      .variant = room.variant,
      .options = {room.options},
      .status = protocol::RoomStatus::lobby,
      .host = seating::seat_of(room, room.host),
      .settings = {.timer = from_word<protocol::TimerSpeed>(room.settings.timer),
                   .undo = room.settings.undo,
                   .spectators = room.settings.spectators},
      .seed_hash = match != nullptr ? match->seed_hash() : hash_seed(room.seed),
      .rematch = room.rematch,
      .watchers = audience.watchers()};
  if (room.branch) message.inherited_moves = room.branch->moves;

  for (const storage::Seat& seat : room.seats)
    message.seats.push_back(
        {.kind = kind_of(seat),
         .name = seat.name,
         .color = from_word<protocol::Color>(seat.color),
         .level = seat.bot,
         .connected = seat.player ? audience.has(*seat.player) : !seat.is_free(),
         .away = attendance.is_away(seat.player),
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

}  // namespace hexhold::server
