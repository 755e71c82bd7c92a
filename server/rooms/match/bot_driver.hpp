#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "server/rooms/table.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// The number of the newest offer that a person should get time for before `bot` plays on, or -1.
/// That is a person's offer which the bot has accepted, or the bot's own offer which nobody has
/// accepted and a person has yet to answer.
int offer_to_wait_for(const State& state, Seat bot, Seats bots);

/// The move that `choose` picks for `seat`. If it throws or picks an illegal move, that is logged,
/// and the default move of a bot that the game waits for is made instead.
std::optional<SeatMove> checked_choice(const State& state, Seat seat, Seats bots,
                                       const std::function<Move()>& choose);

/// Plays a table's bots for as long as it exists. It acts like one more client: it waits a little,
/// thinks on a worker, and submits a move, which the room checks and commits like any other.
class BotDriver : public std::enable_shared_from_this<BotDriver> {
 public:
  /// Hands the room a move that was chosen in the position after update number `seq`.
  using Submit = std::function<void(int seq, const SeatMove&)>;

  BotDriver(Services& services, const Table& table, Submit submit);

  Seats seats() const { return seats_; }

  /// Schedules the next bot's move, unless that has been done for the current position.
  void keep_up();
  /// Schedules it in place of any earlier one, for no sooner than `min_delay`.
  void schedule(Clock::duration min_delay = {});

 private:
  void think(Seat seat);
  void on_choice(int seq, const std::optional<SeatMove>& move);

  Services& services_;
  const Table& table_;
  Seats seats_;
  Submit submit_;
  Timer delay_;
  int scheduled_seq_ = -1;
  bool is_thinking_ = false;
  int last_offer_waited_for_ = -1;
};

}  // namespace hexhold::server
