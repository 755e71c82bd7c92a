#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "server/rooms/table.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// How long a bot waits before it thinks, so that people can follow the game. Only what all can see
/// has a say in it (G1).
std::chrono::milliseconds pause_before_move(const Table& table, Seat bot);

/// The number of the newest offer that one of these `people` should get time for before `bot` plays
/// on, or -1. That is their offer which the bot has accepted, or the bot's own offer which one of
/// them has yet to answer and none has accepted.
int offer_to_wait_for(const State& state, Seat bot, Seats people);

/// How long people have for an offer. The time is given once, however often it is asked about.
class OfferDeadline {
 public:
  /// `considered` is the newest offer that somebody is writing a counter-offer to.
  Clock::time_point of(int offer, int considered, Clock::time_point now);

 private:
  int newest_ = -1;
  int extended_ = -1;
  Clock::time_point deadline_;
};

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

  /// Schedules the next bot's move, unless that has been done since the table last changed.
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
  int scheduled_considered_offer_ = -1;
  bool is_thinking_ = false;
  OfferDeadline offer_deadline_;
};

}  // namespace hexhold::server
