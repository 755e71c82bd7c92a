#include "server/rooms/table.hpp"

#include <algorithm>
#include <utility>

#include "protocol/record/record.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/lobby/decide_lobby.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/automatic_moves.hpp"
#include "server/rooms/match/decide_controls.hpp"
#include "server/rooms/match/decide_moves.hpp"
#include "server/rooms/presence/decide_chat.hpp"
#include "server/rooms/presence/decide_seats.hpp"
#include "server/rooms/room_message.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

protocol::Encoded<protocol::ViewTag> preview_of(const storage::Room& lobby) {
  return Match{lobby}.state_for(std::nullopt).view;
}

bool deals_same_game(const storage::Room& a, const storage::Room& b) {
  return a.seed == b.seed && a.variant == b.variant && a.options == b.options &&
         a.seats.size() == b.seats.size();
}

}  // namespace

Table::Table(const Settings& settings, storage::Room room, std::unique_ptr<Match> match, Chat chat)
    : settings_{&settings},
      room_{std::move(room)},
      match_{std::move(match)},
      chat_{std::move(chat)},
      attendance_{from_seconds(settings.grace_seconds)} {
  if (is_lobby()) preview_ = preview_of(room_);
}

// Deciding.

Change Table::decide(const Sender& sender, const RoomRequest& message) const {
  return std::visit([&](const auto& kind) { return server::decide(*this, sender, kind); }, message);
}

std::optional<Change> Table::decide_bot_move(int seq, const SeatMove& move) const {
  if (!may_bots_move() || seq != match_->seq() || !seating::bot_seats(room_).has(move.seat))
    return std::nullopt;
  return decide_moves(*this, {&move, 1});
}

std::optional<Change> Table::decide_due_work(Clock::time_point now) const {
  if (const auto host = due_host()) {
    Change change{.room = room_};
    change.room->host = host;
    return change;
  }
  if (const auto move = due_move(*this, now)) return decide_moves(*this, {&*move, 1});
  return std::nullopt;
}

bool Table::has_due_work(Clock::time_point now) const { return due_host() || due_move(*this, now); }

std::optional<storage::PlayerId> Table::due_host() const {
  return attendance_.is_away(room_.host) ? presence_.first_seated(room_) : std::nullopt;
}

std::optional<Clock::time_point> Table::next_deadline(Clock::time_point now) const {
  // A turn that has run out already is due work, and needs no timer.
  const bool has_time_left = clock_ && !clock_->expired(now);
  return earliest(attendance_.deadline(), has_time_left ? clock_->deadline() : std::nullopt);
}

Change edit_room(const Table& table, storage::Room room) {
  if (room == table.stored_room()) return {};
  return {.room = std::move(room)};
}

Change edit_and_announce(const Table& table, storage::Room room) {
  Change change = edit_room(table, std::move(room));
  change.announces_room = true;
  return change;
}

// Applying.

Outbox Table::apply(Change change, Clock::time_point now) {
  const bool affects_clock = change.affects_clock();
  Outbox outbox{.messages = std::move(change.messages)};

  apply_to_presence(change, outbox);
  if (change.room) apply_to_room(std::move(*change.room), outbox);
  apply_to_match(change, now);
  if (change.chat) chat_.add(std::move(change.chat->line), change.chat->lines_kept);
  attendance_.update(presence_.absent(room_), now);

  send_room(change, outbox);
  if (change.state_receivers) send_states(*change.state_receivers, outbox);
  if (const auto& arrival = change.arrival; arrival && !chat_.lines().empty())
    outbox.messages.add(arrival->connection, chat_message(chat_.lines(), arrival->player.id));
  if (affects_clock) run_clock(now, outbox);
  return outbox;
}

Outbox Table::tick(Clock::time_point now) {
  Outbox outbox = apply({}, now);
  run_clock(now, outbox);
  return outbox;
}

Outbox Table::disconnect(ConnectionId connection, Clock::time_point now) {
  presence_.remove(connection);
  return tick(now);
}

Outbox Table::reload(storage::Room room, Chat chat, Clock::time_point now) {
  chat_ = std::move(chat);
  return apply({.room = std::move(room)}, now);
}

Outbox Table::close() {
  Outbox outbox;
  while (!presence_.empty())
    send_away(presence_.members().back().connection, protocol::LeftReason::closed, outbox);
  return outbox;
}

void Table::apply_to_presence(const Change& change, Outbox& outbox) {
  if (change.arrival) presence_.add(*change.arrival);
  if (change.renamed) presence_.rename(*change.renamed);
  if (change.departure && presence_.has(*change.departure)) {
    presence_.remove(*change.departure);
    outbox.departed.push_back(*change.departure);
  }
  if (const auto& request = change.seat_request) {
    if (request->seat)
      presence_.seat_requests[request->player] = *request->seat;
    else
      presence_.seat_requests.erase(request->player);
  }
}

void Table::apply_to_room(storage::Room room, Outbox& outbox) {
  if (room.settings.timer != room_.settings.timer) clock_.reset();
  if (is_lobby() && !deals_same_game(room, room_)) preview_ = preview_of(room);
  room_ = std::move(room);

  if (!room_.settings.spectators)
    for (const Member& member : std::vector{presence_.members()})
      if (!seat_of(member.player))
        send_away(member.connection, protocol::LeftReason::no_spectators, outbox);
  std::erase_if(presence_.seat_requests, [this](const auto& request) {
    const auto& [player, seat] = request;
    return seating::seat_of(room_, player) || !is_seat_available(seat);
  });
}

void Table::apply_to_match(Change& change, Clock::time_point now) {
  using enum TurnClock::Cause;
  if (change.new_match) {
    match_ = std::move(change.new_match);
    preview_.reset();
  }
  for (const PreparedMove& prepared : change.moves) {
    match_->apply(prepared);
    if (clock_) clock_->follow(match_->state(), prepared.drew_luck ? move_with_luck : move, now);
  }
  if (change.undo) {
    match_->apply(*change.undo);
    if (clock_) clock_->follow(match_->state(), undo, now);
  }
}

void Table::send_away(ConnectionId connection, protocol::LeftReason reason, Outbox& outbox) {
  presence_.remove(connection);
  outbox.departed.push_back(connection);
  outbox.messages.add(connection, protocol::out::Left{reason});
}

// Telling.

void Table::send_room(const Change& change, Outbox& outbox) {
  protocol::out::Room message = room_message(*this);
  const bool is_for_all = change.announces_room || !same(message, last_room_message_);
  for (const Member& member : presence_.members())
    if (is_for_all || (change.arrival && change.arrival->connection == member.connection))
      outbox.messages.add(member.connection, personalized(message, room_, member.player));
  last_room_message_ = std::move(message);
}

void Table::send_states(const StateReceivers& receivers, Outbox& outbox) const {
  for (const Member& member : presence_.members()) {
    if (!receivers.connections.contains(member.connection)) continue;
    const Viewer viewer = seat_of(member.player);
    protocol::out::State state = match_->state_for(viewer);
    state.log = receivers.recent_events.at(viewer);
    outbox.messages.add(member.connection, state);
  }
}

void Table::run_clock(Clock::time_point now, Outbox& outbox) {
  const auto limits = time_limits_for(from_word<protocol::TimerSpeed>(room_.settings.timer),
                                      settings_->timer_scale);
  if (!limits || !is_running()) {
    clock_.reset();
    return;
  }
  if (!clock_) clock_.emplace(*limits, match_->state());

  const Seats people = waiting(match_->state()) - seating::bot_seats(room_);
  const bool runs = !is_halted() && presence_.first_seated(room_);
  clock_->run_for(runs ? people : Seats{}, now);
  outbox.messages.add_for_all(presence_, clock_->describe(people, now));
}

// Questions.

bool Table::is_too_long() const {
  // A last batch and everyone's resignation must still fit into a record that can be uploaded.
  constexpr int ceiling = protocol::max_record_moves - protocol::max_batch_moves - max_seats;
  return match_ && match_->seq() >= std::min(settings_->max.moves, ceiling);
}

Viewer Table::seat_of(const storage::Player& player) const {
  return seating::seat_of(room_, player.id);
}

bool Table::is_seat_available(Seat seat) const {
  if (index(seat) >= room_.seats.size()) return false;
  const storage::Seat& wanted = room_.seats[index(seat)];
  const bool is_in_game = is_lobby() || (is_running() && match_->state().playing.has(seat));
  return is_in_game && (wanted.bot || wanted.is_free());
}

}  // namespace hexhold::server
