#include "server/rooms/table.hpp"

#include <algorithm>
#include <utility>

#include "protocol/record/record.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/daily/schedule.hpp"
#include "server/rooms/daily/stand_ins.hpp"
#include "server/rooms/lobby/decide_lobby.hpp"
#include "server/rooms/lobby/preview.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/automatic_moves.hpp"
#include "server/rooms/match/decide_controls.hpp"
#include "server/rooms/match/decide_moves.hpp"
#include "server/rooms/presence/decide_attendance.hpp"
#include "server/rooms/presence/decide_chat.hpp"
#include "server/rooms/presence/decide_review.hpp"
#include "server/rooms/presence/decide_seats.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

bool deals_same_game(const storage::Room& a, const storage::Room& b) {
  const bool is_same_map =
      a.own_map && b.own_map ? a.own_map->layout == b.own_map->layout : a.own_map == b.own_map;
  return is_same_map && a.seed == b.seed && a.variant == b.variant && a.options == b.options &&
         a.seats.size() == b.seats.size();
}

}  // namespace

Table::Table(const Settings& settings, const Uptime& uptime, storage::Room room,
             std::unique_ptr<Match> match, Chat chat, std::optional<storage::Schedule> schedule)
    : settings_{&settings},
      uptime_{&uptime},
      room_{std::move(room)},
      match_{std::move(match)},
      chat_{std::move(chat)},
      schedule_{std::move(schedule)},
      attendance_{from_seconds(settings.grace_seconds)} {
  if (is_lobby()) preview_ = preview_of(room_);
}

// Deciding.

Change Table::decide(const Sender& sender, const RoomRequest& message) const {
  Change change =
      std::visit([&](const auto& kind) { return server::decide(*this, sender, kind); }, message);
  // A new name may come from another device, while the page at this table is still idle.
  const bool is_at_table =
      !change.departure && !change.renamed && !std::holds_alternative<in::ReadInvitation>(message);
  if (is_at_table) add_activity(*this, sender, change);
  return with_schedule(std::move(change), sender.sent_at.steady);
}

std::optional<Change> Table::decide_bot_move(int seq, const SeatMove& move, Instant now) const {
  if (!may_bots_move() || seq != match_->seq() || !seating::bot_seats(room_).has(move.seat))
    return std::nullopt;
  return with_schedule(decide_moves(*this, {&move, 1}, now), now.steady);
}

std::optional<Change> Table::decide_due_work(Instant now) const {
  if (const auto host = due_host(*this)) {
    Change change{.room = room_};
    change.room->host = host;
    return change;
  }
  if (const auto cause = due_stop(*this))
    return with_schedule(decide_stop(*this, *cause, now), now.steady);
  if (const auto move = due_move(*this, now.steady))
    return with_schedule(decide_moves(*this, {&*move, 1}, now), now.steady);
  // The stored schedule is out of date once a player is erased, or the game has become too long.
  if (Change change = with_schedule({}, now.steady); change.schedule) return change;
  if (const auto seat = overdue(now.steady))
    return with_schedule(decide_overdue(*this, *seat, now), now.steady);
  return std::nullopt;
}

bool Table::has_due_work(Clock::time_point now) const {
  return due_host(*this) || due_stop(*this) || due_move(*this, now) || overdue(now) ||
         schedule_after(*this, {}, uptime_->at(now)) != schedule_;
}

bool Table::is_schedule_due(Clock::time_point now) const {
  return schedule_ && schedule_->wake_at && *schedule_->wake_at <= uptime_->at(now);
}

bool Table::needs_new_preview(const Change& change) const {
  return is_lobby() && change.room && !change.new_match && !deals_same_game(*change.room, room_);
}

std::optional<Clock::time_point> Table::next_deadline(Clock::time_point now) const {
  // A turn that has run out already is due work, and needs no timer.
  std::optional<Clock::time_point> turn;
  if (clock_ && !clock_->expired(now)) turn = clock_->deadline();
  if (schedule_ && !overdue(now))
    if (const auto due_at = first_deadline(*schedule_)) turn = uptime_->time_of(*due_at);
  const auto first = earliest(earliest(attendance_.deadline(), announcer_.deadline()), turn);
  return review_ ? earliest(first, review_->deadline()) : first;
}

Change Table::with_schedule(Change change, Clock::time_point now) const {
  if (schedule_) end_one_turn_stand_ins(*this, change);
  const std::int64_t uptime = uptime_->at(now);
  if (auto schedule = schedule_after(*this, change, uptime); schedule != schedule_)
    change.schedule = NewSchedule{std::move(schedule), uptime};
  return change;
}

std::optional<Seat> Table::overdue(Clock::time_point now) const {
  return schedule_ ? overdue_seat(*schedule_, uptime_->at(now)) : std::nullopt;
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
  const bool is_routine = is_routine_move(change);
  Outbox outbox{.messages = std::move(change.messages)};

  apply_to_presence(change, outbox);
  if (change.room) apply_to_room(change);
  apply_to_match(change, now);
  if (change.chat) chat_.add(std::move(change.chat->line), change.chat->lines_kept);
  if (change.schedule) schedule_ = change.schedule->schedule;
  if (change.review) review_ = std::move(change.review);
  admit_or_send_away(outbox);
  if (review_) update_review(now, outbox);
  if (is_daily(room_))
    attendance_.clear();  // Only a missed deadline counts there.
  else
    attendance_.update(presence_.absent(room_), now);

  if (!is_routine) announcer_.announce(*this, change, now, outbox.messages);
  if (change.state_receivers) send_states(*change.state_receivers, outbox);
  if (change.arrival && !change.arrives_as_latecomer) send_chat(*change.arrival, outbox);
  if (auto& request = change.log_request)
    outbox.messages.add(request->connection,
                        protocol::out::Log{request->before, std::move(request->entries)});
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

Outbox Table::reload(storage::Room room, const Chat& chat,
                     std::optional<storage::Schedule> schedule, Clock::time_point now) {
  schedule_ = std::move(schedule);
  chat_.keep_only(chat.lines());
  return apply({.room = std::move(room)}, now);
}

Outbox Table::close() {
  Outbox outbox;
  for (const Member& member : presence_.members_and_latecomers())
    send_away(member.connection, protocol::LeftReason::closed, outbox);
  return outbox;
}

bool Table::is_routine_move(const Change& change) const {
  if (!change.has_only_moves() || !attendance_.is_blank()) return false;
  const State& after = *change.moves.back().state;
  return !after.outcome && after.playing == match_->state().playing &&
         std::ranges::none_of(change.moves,
                              [](const PreparedMove& move) { return move.stored.timed_out; });
}

void Table::apply_to_presence(const Change& change, Outbox& outbox) {
  if (change.arrival && change.arrives_as_latecomer)
    presence_.add_latecomer(*change.arrival);
  else if (change.arrival)
    presence_.add(*change.arrival);
  if (change.active_player) attendance_.note_activity(*change.active_player);
  if (change.asked) attendance_.ask(*change.asked);
  if (change.renamed) presence_.rename(*change.renamed);
  if (const auto& gone = change.departure;
      gone && (presence_.has(*gone) || presence_.has_latecomer(*gone))) {
    presence_.remove(*gone);
    outbox.departed.push_back(*gone);
  }
  if (const auto& request = change.seat_request) {
    if (request->seat)
      presence_.seat_requests[request->player] = *request->seat;
    else
      presence_.seat_requests.erase(request->player);
  }
}

void Table::apply_to_room(Change& change) {
  storage::Room& room = *change.room;
  if (room.settings.timer != room_.settings.timer) clock_.reset();
  if (needs_new_preview(change))
    preview_ = change.preview ? std::move(*change.preview) : preview_of(room);
  room_ = std::move(room);
}

void Table::apply_to_match(Change& change, Clock::time_point now) {
  using enum TurnClock::Cause;
  if (change.new_match) {
    match_ = std::move(change.new_match);
    room_.revision = match_->state().setup.revision;
    preview_.reset();
  }
  for (const PreparedMove& prepared : change.moves) {
    match_->apply(prepared);
    if (const auto player = room_.seats[index(prepared.stored.seat)].player;
        player && prepared.stored.timed_out)
      attendance_.note_time_out(*player);
    if (clock_) clock_->follow(match_->state(), prepared.drew_luck ? move_with_luck : move, now);
  }
  if (change.undo) {
    match_->apply(*change.undo);
    if (clock_) clock_->follow(match_->state(), undo, now);
  }
  considered_offer_ = std::max(considered_offer_, change.considered_offer.value_or(-1));
}

void Table::update_review(Clock::time_point now, Outbox& outbox) {
  review_->update(*this, outbox.departed, now);
  if (review_->has_ended())
    review_.reset();
  else
    review_->announce(*this, outbox.messages);
}

/// Brings the people without a seat in line with the seats and the setting for spectators.
void Table::admit_or_send_away(Outbox& outbox) {
  for (const Member& latecomer : std::vector{presence_.latecomers()}) {
    if (seat_of(latecomer.player)) {
      presence_.add(latecomer);
      send_chat(latecomer, outbox);
    } else if (!room_.settings.spectators && available_seats().empty()) {
      send_away(latecomer.connection, protocol::LeftReason::no_spectators, outbox);
    }
  }
  if (!room_.settings.spectators)
    for (const Member& member : std::vector{presence_.members()})
      if (!seat_of(member.player))
        send_away(member.connection, protocol::LeftReason::no_spectators, outbox);

  std::erase_if(presence_.seat_requests, [this](const auto& request) {
    const auto& [player, seat] = request;
    return seating::seat_of(room_, player) || !available_seats().has(seat);
  });
}

void Table::send_away(ConnectionId connection, protocol::LeftReason reason, Outbox& outbox) {
  presence_.remove(connection);
  outbox.departed.push_back(connection);
  outbox.messages.add(connection, protocol::out::Left{reason});
}

// Telling.

void Table::send_chat(const Member& member, Outbox& outbox) const {
  if (chat_.last_number() > 0)
    outbox.messages.add(member.connection, whole_chat_message(chat_, member.player.id));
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
  if (schedule_)
    outbox.messages.add_for_all(presence_, describe_deadlines(*this, uptime_->at(now)));

  const auto limits = time_limits_for(from_word<protocol::TimerSpeed>(room_.settings.timer),
                                      settings_->timer_scale);
  if (!limits || !is_running()) {
    clock_.reset();
    return;
  }
  if (!clock_) clock_.emplace(*limits, match_->state());

  const Seats people = waiting(match_->state()) - seating::bot_seats(room_);
  const bool runs = !is_halted() && presence_.has_seated_member(room_);
  clock_->run_for(runs ? people : Seats{}, now);
  outbox.messages.add_for_all(presence_, clock_->describe(people, now));
}

// Questions.

protocol::RoomStatus Table::status() const {
  using enum protocol::RoomStatus;
  if (is_lobby()) return lobby;
  return is_over() ? finished : playing;
}

bool Table::is_too_long() const {
  // A last batch, and a pass and a resignation for each seat, must still fit into a record that can
  // be uploaded.
  constexpr int ceiling = protocol::max_record_moves - protocol::max_batch_moves - (2 * max_seats);
  return match_ && match_->seq() >= std::min(settings_->max.moves, ceiling);
}

Viewer Table::seat_of(const storage::Player& player) const {
  return seating::seat_of(room_, player.id);
}

Seats Table::available_seats() const {
  if (is_over()) return {};
  const Seats open = seating::seats_where(
      room_, [](const storage::Seat& seat) { return seat.bot || seat.is_free(); });
  return is_lobby() ? open : open & match_->state().playing;
}

}  // namespace hexhold::server
