#include "server/rooms/room_message.hpp"

#include "server/rooms/lobby/room_setup.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/discard_plans.hpp"
#include "server/rooms/presence/decide_attendance.hpp"
#include "server/rooms/presence/seat_history.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

protocol::RoomSettings describe_settings(const storage::RoomSettings& settings) {
  return {.timer = from_word<protocol::TimerSpeed>(settings.timer),
          .undo = settings.undo,
          .spectators = settings.spectators,
          .bot_pace = from_word<protocol::BotPace>(settings.bot_pace),
          .auto_pass = settings.auto_pass,
          .hide_bank = settings.hide_bank,
          .draw_order = settings.draw_order,
          .turn_hours = settings.turn_hours};
}

}  // namespace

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
      .status = table.status(),
      .host = seating::seat_of(room, room.host),
      .settings = describe_settings(room.settings),
      .preview = table.preview(),
      .seed_hash = match != nullptr ? match->seed_hash() : hash_seed(room.seed),
      .rematch = room.rematch,
      .watchers = table.presence().watchers(room),
      .name = room.name,
      .own_map = describe_own_map(room)};
  if (room.league) message.league = {room.league->id, room.league->name};
  if (room.posts_to_discord) message.posts_to_discord = true;
  if (room.branch) message.inherited_moves = room.branch->moves;
  if (!room.history.empty()) message.seat_history = describe_history(room);
  if (room.stopped_by) message.stopped_by = from_word<protocol::StoppedBy>(*room.stopped_by);
  if (!table.chat().erased().empty()) message.erased_chat = table.chat().erased();
  if (room.has_rematch_started) message.rematch_started = true;

  for (const storage::Seat& seat : room.seats) {
    message.seats.push_back(
        {.kind = kind_of(seat),
         .name = seat.name,
         .color = from_word<protocol::Color>(seat.color),
         .level = seat.bot,
         .connected = seat.player ? table.presence().has_player(*seat.player) : !seat.is_free(),
         .away = is_away(table, seat),
         .stand_in = seat.has_stand_in()});
    if (seat.player && table.attendance().is_asked(*seat.player)) message.seats.back().asked = true;
  }
  if (match == nullptr) return message;

  message.rules = room.revision;
  message.seed = match->revealed_seed();
  if (const SharedReview* review = table.review()) message.review_leader = review->leader();
  if (match->is_over()) return message;

  if (room.paused_by) {
    message.paused_by = static_cast<Seat>(*room.paused_by);
    message.paused_by_name = holder_at(room, *message.paused_by, index(room.history_at_pause)).name;
  }
  message.abandon_votes = seating::abandon_votes(room) & match->state().playing;
  return message;
}

protocol::out::Room personalized(protocol::out::Room message, const storage::Room& room,
                                 const storage::Player& receiver) {
  const Viewer seat = seating::seat_of(room, receiver.id);
  message.seat = seat;
  message.removed = room.removed.contains(receiver.id);
  if (seat) {
    message.refusing = from_bits(room.seats[index(*seat)].refusing);
    if (room.seats[index(*seat)].skips_building) message.skipping_building = true;
    message.discard_plan = discard_plan_of(room.seats[index(*seat)]);
  } else {
    message.watcher = receiver.id;
    message.lost_seat = lost_seat_of(room, receiver.id);
  }
  return message;
}

protocol::out::Invitation invitation_message(const Table& table) {
  const storage::Room& room = table.stored_room();
  protocol::out::Invitation message{.code = room.code,
                                    .variant = room.variant,
                                    .status = table.status(),
                                    .spectators = room.settings.spectators,
                                    .name = room.name};
  if (const Viewer host = seating::seat_of(room, room.host))
    message.host = room.seats[index(*host)].name;
  for (const storage::Seat& seat : room.seats)
    message.seats.push_back({kind_of(seat), seat.name, from_word<protocol::Color>(seat.color)});
  return message;
}

}  // namespace hexhold::server
