#include "server/rooms/presence/decide_seats.hpp"

#include <utility>

#include "bots/bot.hpp"
#include "server/refusal.hpp"
#include "server/rooms/guards.hpp"
#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

namespace in = protocol::in;

namespace {

storage::Seat& require_person_in(storage::Room& room, Seat seat) {
  storage::Seat& found = seating::at(room, seat);
  if (!found.player) throw RefusalError{"not_a_person", phrases.not_a_person};
  return found;
}

void require_available(const Table& table, Seat seat) {
  if (!table.is_seat_available(seat)) throw RefusalError{"seat_taken", phrases.seat_taken};
}

}  // namespace

Change decide(const Table& table, const Sender& sender, const in::Join& /*join*/) {
  storage::Room room = table.stored_room();
  if (table.is_lobby()) seating::take_free_seat(room, sender.player);
  if (!table.is_over()) seating::return_to_own_seat(room, sender.player);

  const Viewer viewer = seating::seat_of(room, sender.player.id);
  if (!viewer && !room.settings.spectators)
    throw RefusalError{"no_spectators", phrases.no_spectators};

  Change change = edit_room(table, std::move(room));
  change.arrival = Member{sender.connection, sender.player};
  if (!table.is_lobby()) change.send_state(sender.connection, viewer, *table.match());
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::Leave& /*leave*/) {
  const storage::PlayerId player = sender.player.id;
  const Viewer seat = table.seat_of(sender.player);
  storage::Room room = table.stored_room();
  // A player who is still here in another tab gives up nothing.
  if (seat && !table.presence().has_player(player, sender.connection)) {
    const auto next_host = table.presence().first_seated(room, player);
    if (room.host == player && next_host) room.host = next_host;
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
  if (!table.is_over()) seating::return_to_own_seat(room, sender.player);

  Change change = edit_room(table, std::move(room));
  change.renamed = sender.player;
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::MakeHost& make_host) {
  require_host(table, sender);
  storage::Room room = table.stored_room();
  room.host = require_person_in(room, make_host.seat).player;
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::HandToBot& hand_to_bot) {
  require_running_game(table);
  require_seat(table, sender);
  storage::Room room = table.stored_room();
  storage::Seat& seat = require_person_in(room, hand_to_bot.seat);
  if (!table.attendance().is_away(seat.player)) throw RefusalError{"not_away", phrases.not_away};

  seat.bot = bots::name_of(bots::Level::normal);
  seat.votes_to_abandon = false;
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::AskSeat& ask) {
  require_present(table, sender);
  if (table.seat_of(sender.player)) throw RefusalError{"seated", phrases.already_seated};
  if (ask.seat) require_available(table, *ask.seat);
  return {.seat_request = SeatRequest{sender.player.id, ask.seat}, .announces_room = true};
}

Change decide(const Table& table, const Sender& sender, const in::AnswerSeat& answer) {
  require_host(table, sender);
  const auto request = table.presence().seat_requests.find(answer.watcher);
  if (request == table.presence().seat_requests.end())
    throw RefusalError{"not_asking", phrases.not_asking};
  if (!answer.agree)
    return {.seat_request = SeatRequest{answer.watcher, std::nullopt}, .announces_room = true};

  const Seat seat = request->second;
  require_available(table, seat);
  Change change{.room = table.stored_room(), .announces_room = true};
  for (const Member& member : table.presence().members()) {
    if (member.player.id != answer.watcher) continue;
    seating::give(*change.room, seat, member.player);
    if (!table.is_lobby()) change.send_state(member.connection, seat, *table.match());
  }
  return change;
}

}  // namespace hexhold::server
