#include "server/rooms/daily/stand_ins.hpp"

#include <utility>

#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/daily/schedule.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/match/decide_moves.hpp"
#include "server/rooms/presence/seat_history.hpp"

namespace hexhold::server {

using protocol::SeatEventKind;

namespace {

void step_out(storage::Room& room, Seat seat, int moves) {
  add_seat_event(room, SeatEventKind::bot_stepped_out, seat, moves);
  seating::at(room, seat).bot.reset();
}

}  // namespace

Seats one_turn_stand_ins(const storage::Room& room) {
  return seating::seats_where(room, [](const storage::Seat& seat) {
    return seat.has_stand_in() && seat.missed_deadlines > 0 &&
           seat.missed_deadlines < misses_until_bot_stays;
  });
}

Change decide_overdue(const Table& table, Seat seat, Instant now) {
  const Match& match = *table.match();
  if (classic::acting_at(match.state(), Moment::special_phase) == seat) {
    const SeatMove pass{.seat = seat, .move = classic::EndTurn{}, .timed_out = true};
    return decide_moves(table, {&pass, 1}, now);
  }

  storage::Room room = table.stored_room();
  storage::Seat& missed = seating::at(room, seat);
  add_seat_event(room, SeatEventKind::missed_deadline, seat, match.moves());
  if (++missed.missed_deadlines >= misses_until_bot_stays) {
    add_seat_event(room, SeatEventKind::bot_stepped_in, seat, match.moves());
    missed.votes_to_abandon = false;
  }
  seating::seat_stand_in(room, seat);
  return {.room = std::move(room)};
}

void end_one_turn_stand_ins(const Table& table, Change& change) {
  if (change.moves.empty()) return;
  const PreparedMove& last = change.moves.back();
  const Turn& turn = last.state->turn;
  const bool is_same_turn =
      !last.state->outcome && turn.number == table.match()->state().turn.number;

  for (const Seat seat : one_turn_stand_ins(change.room ? *change.room : table.stored_room())) {
    // Its turn goes on while others decide something in it, such as their discards.
    if (is_same_turn && (waiting(*last.state).has(seat) || turn.active == seat)) continue;
    if (!change.room) change.room = table.stored_room();
    step_out(*change.room, seat, last.stored.number);
  }
}

void forget_missed_deadlines(const Table& table, storage::Room& room) {
  for (const Seat seat : one_turn_stand_ins(room)) step_out(room, seat, table.match()->moves());
  for (storage::Seat& seat : room.seats) seat.missed_deadlines = 0;
}

bool may_interrupt_stand_in(const Table& table, Seat seat) {
  const storage::Deadline* missed = deadline_of(table, seat);
  return missed == nullptr || missed->left_ms + missed->spare_ms > 0;
}

}  // namespace hexhold::server
