#include "server/review/branch.hpp"

#include "bots/bot.hpp"
#include "protocol/journal/journal.hpp"
#include "protocol/wire/setup.hpp"

namespace hexhold::server {

storage::Room branch_of(const storage::Room& played, const State& position, int moves) {
  storage::Room room{.variant = played.variant, .options = protocol::write_options(position.setup)};
  room.branch = {
      .source = played.id, .moves = moves, .snapshot = protocol::write_snapshot(position)};

  for (const Seat seat : position.seats()) {
    const storage::Seat& old = played.seats[index(seat)];
    storage::Seat& fresh = room.seats.emplace_back(storage::Seat{.color = old.color});
    if (!position.playing.has(seat))
      fresh.bot = bots::name_of(bots::Level::normal);
    else if (!old.has_stand_in())
      fresh.bot = old.bot;
    if (fresh.bot) fresh.name = old.name;
  }
  return room;
}

}  // namespace hexhold::server
