#include "server/rooms/match/automatic_moves.hpp"

#include "rules/classic/moves.hpp"
#include "rules/core/engine.hpp"
#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

std::optional<SeatMove> agreed_abandonment(const storage::Room& room, const State& state) {
  const Seats voters = state.playing - seating::bot_seats(room);
  if (voters.empty() || (voters - seating::abandon_votes(room)).any()) return std::nullopt;
  return SeatMove{.seat = voters.front(), .move = Abandon{}};
}

std::optional<SeatMove> standing_refusal(const storage::Room& room, const State& state) {
  for (const Offer& offer : state.offers) {
    const classic::DeclineTrade decline{offer.number};
    for (const Seat seat : offer.unanswered())
      if (room.seats[index(seat)].refusing.test(index(offer.maker)) &&
          !refusal(state, seat, decline))
        return SeatMove{.seat = seat, .move = decline};
  }
  return std::nullopt;
}

}  // namespace hexhold::server
