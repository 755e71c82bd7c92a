#include "server/review/branch.hpp"

#include "bots/bot.hpp"
#include "protocol/journal/journal.hpp"
#include "protocol/wire/setup.hpp"
#include "server/review/holders.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/presence/seat_history.hpp"

namespace hexhold::server {

storage::Room branch_of(const storage::Room& played, const State& position, int moves) {
  storage::Room room{.variant = played.variant, .options = protocol::write_options(position.setup)};
  room.branch = {
      .source = played.id, .moves = moves, .snapshot = protocol::write_snapshot(position)};
  room.own_map = played.own_map;
  room.revision = position.setup.revision;
  room.history = history_of_branch(played, moves);

  for (const Seat seat : position.seats()) {
    storage::Seat& fresh =
        room.seats.emplace_back(storage::Seat{.color = played.seats[index(seat)].color});
    if (const storage::Holder holder = holder_of_move(played, seat, moves);
        holder.bot && !holder.player) {
      fresh.bot = holder.bot;
      fresh.name = holder.name;
    }
  }
  // These bots don't take over a person's name, since erasing that person would miss the copy.
  for (const Seat seat : position.seats() - position.playing)
    if (room.seats[index(seat)].is_free())
      seating::seat_bot(room, seat, bots::name_of(bots::Level::normal));
  return room;
}

std::optional<Seat> seat_held_by(const storage::Room& played, storage::PlayerId player, int moves) {
  for (const Seat seat : Seats::first(played.seats.size()))
    if (holder_of_move(played, seat, moves).player == player) return seat;
  return std::nullopt;
}

}  // namespace hexhold::server
