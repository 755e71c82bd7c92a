#include "server/rooms/lobby/settings.hpp"

#include "bots/bot.hpp"
#include "protocol/wire/setup.hpp"
#include "server/refusal.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/seed_stream.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace in = protocol::in;

namespace {

storage::Seat& person_in(storage::Room& room, Seat seat) {
  storage::Seat& found = seating::at(room, seat);
  if (!found.player) throw Refused{"not_a_person", "Pick a seat that a person sits in."};
  return found;
}

void require_no_branch(const storage::Room& room) {
  if (room.branch)
    throw Refused{"position_fixed", "This room plays on from a position, so its game is fixed."};
}

}  // namespace

void amend(storage::Room& room, const Asker& asker, const in::Configure& configure) {
  asker.require_host_in_lobby();
  require_no_branch(room);
  seating::configure(
      room, protocol::read_setup(configure.variant, configure.seats, configure.options.json));
}

void amend(storage::Room& room, const Asker& asker, const in::AddBot& add_bot) {
  asker.require_host_in_lobby();
  seating::add_bot(room, add_bot.level);
}

void amend(storage::Room& room, const Asker& asker, const in::ClearSeat& clear_seat) {
  asker.require_host_in_lobby();
  const auto player = seating::at(room, clear_seat.seat).player;
  if (player && player != asker.player) room.removed.insert(*player);
  seating::clear(room, clear_seat.seat);
}

void amend(storage::Room& room, const Asker& asker, const in::SetColor& set_color) {
  asker.require_lobby();
  seating::set_color(room, asker.require_seat(), set_color.color);
}

void amend(storage::Room& room, const Asker& asker, const in::OrderSeats& order_seats) {
  asker.require_host_in_lobby();
  seating::reorder(room, order_seats.order);
}

void amend(storage::Room& room, const Asker& asker, const in::ShuffleSeats& /*shuffle*/) {
  asker.require_host_in_lobby();
  SeedStream{random_secret(), 0}.shuffle(room.seats);
}

void amend(storage::Room& room, const Asker& asker, const in::Redeal& /*redeal*/) {
  asker.require_host_in_lobby();
  require_no_branch(room);
  room.seed = random_secret();
}

void amend(storage::Room& room, const Asker& asker, const in::MakeHost& make_host) {
  asker.require_host();
  room.host = person_in(room, make_host.seat).player;
}

void amend(storage::Room& room, const Asker& asker, const in::ChangeSettings& change) {
  asker.require_host();
  storage::RoomSettings& settings = room.settings;
  if (change.undo && change.undo != settings.undo) asker.require_lobby();

  if (change.timer) settings.timer = stored_word(*change.timer);
  settings.undo = change.undo.value_or(settings.undo);
  settings.spectators = change.spectators.value_or(settings.spectators);
}

void amend(storage::Room& room, const Asker& asker, const in::RefuseOffers& refuse) {
  const Seats seats = asker.require_running_game().seats();
  const Seat own = asker.require_seat();
  if (!(seats - own).has(refuse.seat)) throw Refused{"bad_message", "Pick another player's seat."};
  seating::at(room, own).refusing.set(index(refuse.seat), refuse.refuse);
}

void amend(storage::Room& room, const Asker& asker, const in::Pause& pause) {
  asker.require_running_game();
  const Seat seat = asker.require_seat();
  if (!pause.paused)
    room.paused_by.reset();
  else if (!room.paused_by)
    room.paused_by = static_cast<int>(seat);
}

void amend(storage::Room& room, const Asker& asker, const in::HandToBot& hand_to_bot) {
  asker.require_running_game();
  asker.require_seat();
  storage::Seat& seat = person_in(room, hand_to_bot.seat);
  if (!asker.away.has(hand_to_bot.seat))
    throw Refused{"not_away", "Give them a little longer to come back."};
  seat.bot = bots::name_of(bots::Level::normal);
  seat.votes_to_abandon = false;
}

void amend(storage::Room& room, const Asker& asker, const in::VoteAbandon& vote) {
  const State& game = asker.require_running_game();
  const Seat own = asker.require_seat();
  if (!game.playing.has(own))
    throw Refused{"not_seated", "Only those who are still playing have a vote."};

  if (vote.agree)
    seating::at(room, own).votes_to_abandon = true;
  else
    for (storage::Seat& seat : room.seats) seat.votes_to_abandon = false;
}

}  // namespace hexhold::server
