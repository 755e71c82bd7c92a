#include "server/rooms/match/automatic_moves.hpp"

#include "rules/classic/moves.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

namespace {

std::optional<SeatMove> agreed_abandonment(const storage::Room& room, const State& state) {
  const Seats voters = state.playing - seating::bot_seats(room);
  if (voters.empty() || (voters - seating::abandon_votes(room)).any()) return std::nullopt;
  return SeatMove{.seat = voters.front(), .move = Abandon{}};
}

std::optional<SeatMove> automatic_decline(const storage::Room& room, const State& state) {
  for (const Offer& offer : state.offers) {
    const classic::DeclineTrade decline{offer.number};
    for (const Seat seat : offer.unanswered())
      if (room.seats[index(seat)].refusing.test(index(offer.maker)) &&
          !refusal(state, seat, decline))
        return SeatMove{.seat = seat, .move = decline};
  }
  return std::nullopt;
}

std::optional<SeatMove> timed_out_move(const TurnClock& clock, const State& state,
                                       Clock::time_point now) {
  const std::optional<Seat> seat = clock.expired(now);
  if (!seat) return std::nullopt;
  const std::optional<Move> move = default_move(state, *seat);
  if (!move) return std::nullopt;
  return SeatMove{.seat = *seat, .move = *move, .timed_out = true};
}

}  // namespace

std::optional<SeatMove> due_move(const Table& table, Clock::time_point now) {
  if (!table.is_running()) return std::nullopt;
  const State& state = table.match()->state();
  if (auto move = agreed_abandonment(table.stored_room(), state)) return move;
  if (table.is_halted()) return std::nullopt;
  if (auto move = automatic_decline(table.stored_room(), state)) return move;
  return table.clock() ? timed_out_move(*table.clock(), state, now) : std::nullopt;
}

}  // namespace hexhold::server
