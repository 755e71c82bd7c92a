#include "server/rooms/presence/decide_seats.hpp"

#include <algorithm>
#include <utility>

#include "server/refusal.hpp"
#include "server/rooms/guards.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/presence/decide_attendance.hpp"
#include "server/rooms/presence/seat_history.hpp"
#include "server/rooms/room_message.hpp"

namespace hexhold::server {

namespace in = protocol::in;

namespace {

void require_available(const Table& table, Seat seat) {
  if (index(seat) >= max_seats || !table.available_seats().has(seat))
    throw RefusalError{"seat_taken", phrases.seat_taken};
}

RefusalError shut_out(const storage::Room& room, storage::PlayerId player) {
  return RefusalError{"no_spectators",
                      lost_seat_of(room, player) ? phrases.seat_given_away : phrases.no_spectators};
}

}  // namespace

Change decide(const Table& table, const Sender& sender, const in::Join& join) {
  storage::Room room = table.stored_room();
  if (table.is_lobby()) seating::take_free_seat(room, sender.player);
  if (!table.is_over()) seating::rename(room, sender.player);

  const Member member{sender.connection, sender.player};
  const Viewer viewer = seating::seat_of(room, sender.player.id);
  if (!viewer && !room.settings.spectators) {
    if (join.wait_for_seat.value_or(false) && table.available_seats().any())
      return {.arrival = member, .arrives_as_latecomer = true};
    throw shut_out(room, sender.player.id);
  }

  Change change = edit_room(table, std::move(room));
  change.arrival = member;
  if (!table.is_lobby()) change.send_state(sender.connection, viewer, *table.match());
  return change;
}

// Refused wherever `join` with `wait_for_seat` is, so it reveals nothing that `room` would not.
Change decide(const Table& table, const Sender& sender, const in::ReadInvitation& /*read*/) {
  const storage::Room& room = table.stored_room();
  if (!room.settings.spectators && !table.seat_of(sender.player) && table.available_seats().empty())
    throw shut_out(room, sender.player.id);

  Change change;
  change.messages.add(sender.connection, invitation_message(table));
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::Leave& leave) {
  const storage::PlayerId player = sender.player.id;
  const Viewer seat = table.seat_of(sender.player);
  storage::Room room = table.stored_room();
  // A player who is still here in another tab gives up nothing either.
  if (seat && !leave.keep_seat.value_or(false) &&
      !table.presence().has_player(player, sender.connection)) {
    // Leaving the table of a daily game is how it is played.
    if (room.host == player && !table.schedule()) room.host = next_host(table).value_or(player);
    if (table.is_lobby()) seating::clear(room, *seat);
  }

  Change change = edit_room(table, std::move(room));
  change.departure = sender.connection;
  change.messages.add(sender.connection, protocol::out::Left{});
  return change;
}

// The session has stored the player's new name already. A finished game keeps the old one.
Change decide(const Table& table, const Sender& sender, const in::Rename& /*rename*/) {
  storage::Room room = table.stored_room();
  if (!table.is_over()) seating::rename(room, sender.player);

  Change change = edit_room(table, std::move(room));
  change.renamed = sender.player;
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::AskSeat& ask) {
  if (!table.presence().has_latecomer(sender.connection)) require_present(table, sender);
  if (table.seat_of(sender.player)) throw RefusalError{"seated", phrases.already_seated};
  if (ask.seat) require_available(table, *ask.seat);
  return {.seat_request = SeatRequest{sender.player.id, ask.seat}, .announces_room = true};
}

Change decide(const Table& table, const Sender& sender, const in::AnswerSeat& answer) {
  require_host(table, sender);
  const auto request = table.presence().seat_requests.find(answer.watcher);
  const std::vector<Member> everyone = table.presence().members_and_latecomers();
  // The asker's socket may have closed while the request was being stored.
  const auto newcomer = std::ranges::find(everyone, answer.watcher,
                                          [](const Member& member) { return member.player.id; });
  if (request == table.presence().seat_requests.end() || newcomer == everyone.end())
    throw RefusalError{"not_asking", phrases.not_asking};
  if (!answer.agree)
    return {.seat_request = SeatRequest{answer.watcher, std::nullopt}, .announces_room = true};

  const Seat seat = request->second;
  require_available(table, seat);

  storage::Room room = table.stored_room();
  const auto former = seating::at(room, seat).player;
  if (!table.is_lobby())
    add_seat_event(room, protocol::SeatEventKind::taken_over, seat, table.match()->moves());
  seating::give(room, seat, newcomer->player);

  Change change = edit_and_announce(table, std::move(room));
  if (table.is_lobby()) return change;
  for (const auto& [connection, player] : everyone) {
    if (player.id == answer.watcher) change.send_state(connection, seat, *table.match());
    // An idle player's page may still be open, and must stop showing the seat's cards.
    if (player.id == former) change.send_state(connection, std::nullopt, *table.match());
  }
  return change;
}

}  // namespace hexhold::server
