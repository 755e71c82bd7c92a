#include "server/rooms/daily/schedule.hpp"

#include <algorithm>
#include <chrono>
#include <climits>
#include <cmath>
#include <vector>

#include "bots/bot.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/automatic_moves.hpp"
#include "server/rooms/situation.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

/// Someone who is at the table is left this long, for as long as their spare time lasts.
constexpr std::chrono::minutes time_at_table{10};
constexpr std::chrono::hours spare_time{1};
/// The special building phase asks every other seat after each turn, so each gets only this
/// fraction of a turn's time.
constexpr int special_phase_divisor = 4;

std::int64_t scaled_ms(std::chrono::milliseconds time, const Table& table) {
  return std::llround(static_cast<double>(time.count()) * table.settings().timer_scale);
}

std::int64_t turn_ms_of(const storage::Room& room, const Table& table) {
  return scaled_ms(std::chrono::hours{room.settings.turn_hours}, table);
}

std::int64_t time_left(const storage::Deadline& deadline, std::int64_t now) {
  return deadline.due_at ? std::max<std::int64_t>(*deadline.due_at - now, 0) : deadline.left_ms;
}

storage::Deadline fresh_deadline(const Table& table, const Situation& after, Seat seat) {
  const bool is_special_phase = classic::acting_at(after.state, Moment::special_phase) == seat;
  const std::int64_t given =
      turn_ms_of(after.room, table) / (is_special_phase ? special_phase_divisor : 1);
  return {.seat = static_cast<int>(seat),
          .since_move = after.moves,
          .given_ms = given,
          .left_ms = given,
          .spare_ms = scaled_ms(spare_time, table)};
}

/// The seat's deadline, if the game has waited for the same person in the same turn ever since it
/// was set. So nothing that a player can repeat, such as an offer or an undo, earns a new one.
std::optional<storage::Deadline> kept_deadline(const Table& table, const Change& change,
                                               const storage::Room& room, Seat seat) {
  const storage::Deadline* deadline = deadline_of(table, seat);
  const storage::Room& before = table.stored_room();
  if (deadline == nullptr || room.settings.turn_hours != before.settings.turn_hours ||
      room.seats[index(seat)].player != before.seats[index(seat)].player)
    return std::nullopt;

  const bool has_waited = std::ranges::all_of(change.moves, [&](const PreparedMove& move) {
    return waiting(*move.state).has(seat) &&
           move.state->turn.number == table.match()->state().turn.number;
  });
  return has_waited ? std::optional{*deadline} : std::nullopt;
}

void set_running(storage::Deadline& deadline, bool runs, std::int64_t now) {
  if (runs == deadline.due_at.has_value()) return;
  const std::int64_t left = time_left(deadline, now);
  deadline.due_at = runs ? std::optional{now + left} : std::nullopt;
  deadline.left_ms = runs ? 0 : left;
}

void add_spare_time(storage::Deadline& deadline, std::int64_t least, std::int64_t now) {
  const std::int64_t left = time_left(deadline, now);
  const std::int64_t added = std::min(least - left, deadline.spare_ms);
  if (added <= 0) return;
  deadline.spare_ms -= added;
  if (deadline.due_at)
    deadline.due_at = now + left + added;
  else
    deadline.left_ms += added;
}

std::vector<storage::Deadline> deadlines_after(const Table& table, const Change& change,
                                               const Situation& after, std::int64_t now) {
  std::vector<storage::Deadline> deadlines;
  for (const Seat seat : waiting(after.state)) {
    const storage::Seat& holder = after.room.seats[index(seat)];
    // A stand-in keeps the deadline that was missed, so that interrupting it earns no new one.
    std::optional<storage::Deadline> deadline = kept_deadline(table, change, after.room, seat);
    if (!deadline && holder.bot) continue;
    if (!deadline) deadline = fresh_deadline(table, after, seat);

    set_running(*deadline, !holder.bot && !after.is_halted(), now);
    if (!holder.bot && holder.player == change.active_player)
      add_spare_time(*deadline, scaled_ms(time_at_table, table), now);
    deadlines.push_back(*deadline);
  }
  return deadlines;
}

/// A bot's offer waits for no sleeper, so it is left out.
Seats people_with_offers(const Situation& after) {
  const Seats bots = seating::bot_seats(after.room);
  Seats seats;
  for (const Offer& offer : after.state.offers) {
    if (bots.has(offer.maker)) continue;
    seats = seats | offer.unanswered();
    if (offer.accepted.any()) seats.add(offer.maker);
  }
  return (seats & after.state.playing) - bots;
}

/// Whether the game goes on without any person.
bool has_work_of_its_own(const Situation& after) {
  if (reason_to_stop(after, false)) return true;
  return !after.is_halted() &&
         (bots::next_to_move(after.state, seating::bot_seats(after.room)) || owed_move(after));
}

int as_clock_ms(std::int64_t ms) { return static_cast<int>(std::min<std::int64_t>(ms, INT_MAX)); }

}  // namespace

bool is_daily(const storage::Room& room) {
  return from_word<protocol::TimerSpeed>(room.settings.timer) == protocol::TimerSpeed::daily;
}

std::optional<storage::Schedule> schedule_after(const Table& table, const Change& change,
                                                std::int64_t now) {
  if (table.is_lobby() && !change.new_match) return std::nullopt;
  const Situation after = situation_after(table, change);
  if (!is_daily(after.room) || after.state.outcome) return std::nullopt;

  storage::Schedule schedule{.offered = stored_bits(people_with_offers(after)),
                             .deadlines = deadlines_after(table, change, after, now)};
  schedule.wake_at = has_work_of_its_own(after) ? 0 : first_deadline(schedule);
  return schedule;
}

const storage::Deadline* deadline_of(const Table& table, Seat seat) {
  if (const auto& schedule = table.schedule())
    for (const storage::Deadline& deadline : schedule->deadlines)
      if (deadline.seat == static_cast<int>(seat)) return &deadline;
  return nullptr;
}

std::optional<Seat> overdue_seat(const storage::Schedule& schedule, std::int64_t now) {
  for (const storage::Deadline& deadline : schedule.deadlines)
    if (deadline.due_at && *deadline.due_at <= now) return static_cast<Seat>(deadline.seat);
  return std::nullopt;
}

std::optional<std::int64_t> first_deadline(const storage::Schedule& schedule) {
  std::optional<std::int64_t> first;
  for (const storage::Deadline& deadline : schedule.deadlines)
    if (deadline.due_at && (!first || *deadline.due_at < *first)) first = deadline.due_at;
  return first;
}

protocol::out::Clock describe_deadlines(const Table& table, std::int64_t now) {
  const storage::Room& room = table.stored_room();
  protocol::out::Clock message{.turn_ms = as_clock_ms(turn_ms_of(room, table))};
  for (const storage::Deadline& deadline : table.schedule()->deadlines) {
    if (room.seats[index(deadline.seat)].bot) continue;
    message.left.push_back(
        {static_cast<Seat>(deadline.seat), as_clock_ms(time_left(deadline, now))});
    if (deadline.due_at) message.running = true;
  }
  return message;
}

}  // namespace hexhold::server
