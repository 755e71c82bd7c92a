#include "server/rooms/lobby/decide_lobby.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "protocol/wire/phrases/daily_phrases.hpp"
#include "protocol/wire/setup.hpp"
#include "server/identity/name.hpp"
#include "server/identity/unicode.hpp"
#include "server/refusal.hpp"
#include "server/rooms/daily/schedule.hpp"
#include "server/rooms/daily/stand_ins.hpp"
#include "server/rooms/guards.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/seed_stream.hpp"
#include "server/rooms/room_message.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace in = protocol::in;

namespace {

/// A copy of the room, for the host of a lobby to change.
storage::Room lobby_to_edit(const Table& table, const Sender& sender) {
  require_host(table, sender);
  require_lobby(table);
  return table.stored_room();
}

void require_no_branch(const storage::Room& room) {
  if (room.branch) throw RefusalError{"position_fixed", phrases.position_fixed};
}

// Not from the room's own seed, which is for the island and the game's luck alone.
void shuffle_seats(storage::Room& room) { SeedStream{random_secret(), 0}.shuffle(room.seats); }

int checked_turn_hours(int hours) {
  if (hours < min_turn_hours || hours > max_turn_hours)
    throw RefusalError{"bad_message",
                       {protocol::daily_phrases.bad_turn_hours, min_turn_hours, max_turn_hours}};
  return hours;
}

/// Nothing for a blank one. A client takes `bad_name` to be about its player, so the code differs.
std::optional<std::string> read_game_name(const Table& table, const std::string& typed) {
  return read_optional_name(typed, table.settings().max.name_length, "bad_text");
}

}  // namespace

Change decide(const Table& table, const Sender& sender, const in::Configure& configure) {
  storage::Room room = lobby_to_edit(table, sender);
  require_no_branch(room);
  seating::configure(
      room, protocol::read_setup(configure.variant, configure.seats, configure.options.json));
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const GameOnMap& game) {
  storage::Room room = lobby_to_edit(table, sender);
  require_no_branch(room);
  seating::configure(room, game.own.setup, game.map);
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::AddBot& add_bot) {
  storage::Room room = lobby_to_edit(table, sender);
  seating::add_bot(room, add_bot.level);
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::ClearSeat& clear_seat) {
  storage::Room room = lobby_to_edit(table, sender);
  const auto player = seating::at(room, clear_seat.seat).player;
  if (player && player != sender.player.id) room.removed.insert(*player);
  seating::clear(room, clear_seat.seat);
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::SetColor& set_color) {
  require_lobby(table);
  storage::Room room = table.stored_room();
  seating::set_color(room, require_seat(table, sender), set_color.color);
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::OrderSeats& order_seats) {
  storage::Room room = lobby_to_edit(table, sender);
  seating::reorder(room, order_seats.order);
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::ShuffleSeats& /*shuffle*/) {
  storage::Room room = lobby_to_edit(table, sender);
  shuffle_seats(room);
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::Redeal& /*redeal*/) {
  storage::Room room = lobby_to_edit(table, sender);
  require_no_branch(room);
  room.seed = random_secret();
  return edit_and_announce(table, std::move(room));
}

// All but undo may change during a game too.
Change decide(const Table& table, const Sender& sender, const in::ChangeSettings& change) {
  require_host(table, sender);
  storage::Room room = table.stored_room();
  storage::RoomSettings& settings = room.settings;
  if (change.undo && change.undo != settings.undo) require_lobby(table);

  if (change.timer) settings.timer = stored_word(*change.timer);
  settings.undo = change.undo.value_or(settings.undo);
  settings.spectators = change.spectators.value_or(settings.spectators);
  if (change.bot_pace) settings.bot_pace = stored_word(*change.bot_pace);
  settings.auto_pass = change.auto_pass.value_or(settings.auto_pass);
  settings.hide_bank = change.hide_bank.value_or(settings.hide_bank);
  settings.draw_order = change.draw_order.value_or(settings.draw_order);
  if (change.turn_hours) settings.turn_hours = checked_turn_hours(*change.turn_hours);
  if (change.name) room.name = read_game_name(table, *change.name);
  if (!is_daily(room)) forget_missed_deadlines(table, room);
  return edit_and_announce(table, std::move(room));
}

Change decide(const Table& table, const Sender& sender, const in::Start& /*start*/) {
  storage::Room room = lobby_to_edit(table, sender);
  if (std::ranges::any_of(room.seats, &storage::Seat::is_free))
    throw RefusalError{"seats_free", phrases.seats_free};
  // In a branch the seats have their pieces already, and people have chosen whose to play.
  if (room.settings.draw_order && !room.branch) shuffle_seats(room);

  Change change = edit_and_announce(table, room);
  if (room.league) change.room = room;  // Storing the start may take it out of the league.
  change.new_match = std::make_unique<Match>(room);
  for (const Member& member : table.presence().members())
    change.send_state(member.connection, seating::seat_of(room, member.player.id),
                      *change.new_match);
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::Rematch& /*rematch*/) {
  require_seat(table, sender);
  if (!require_game(table).outcome) throw RefusalError{"not_over", phrases.not_over};
  if (!table.stored_room().rematch)
    return {.room = table.stored_room(),
            .rematch = rematch_of(table.stored_room(), sender.player.id)};

  // Someone else has opened it already, and the `room` message has its code.
  Change change;
  change.messages.add(sender.connection,
                      personalized(room_message(table), table.stored_room(), sender.player));
  return change;
}

}  // namespace hexhold::server
