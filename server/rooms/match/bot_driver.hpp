#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "server/rooms/match/match.hpp"
#include "server/services.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// The newest offer that a person should get time for before `bot` plays on, or -1: one of theirs
/// that it has accepted, or one of its own that nobody has accepted and they have yet to answer.
int offer_to_wait_for(const State& state, Seat bot, Seats bots);

/// What `choose` picks for `seat`. If it throws or picks an illegal move, that is logged, and the
/// default move of one of `bots` stands in, if the game waits for any.
std::optional<SeatMove> checked_choice(const State& state, Seat seat, Seats bots,
                                       const std::function<Move()>& choose);

/// Moves a room's bots, one thought at a time and off the loop, for as long as it exists.
class BotDriver : public std::enable_shared_from_this<BotDriver> {
 public:
  /// Hands the room a move that was chosen after the move numbered `seq`.
  using Submit = std::function<void(int seq, const SeatMove&)>;

  BotDriver(Services& services, const storage::Room& room, const Match& match, Submit submit);

  /// Plans the next bot's move, in place of any earlier plan, for no sooner than `least_pause`.
  void plan(Clock::duration least_pause = {});

 private:
  void think(Seat seat);
  void on_choice(int seq, const std::optional<SeatMove>& move);

  Services& services_;
  const storage::Room& room_;
  const Match& match_;
  Submit submit_;
  Timer pause_;
  bool thinking_ = false;
  int last_offer_waited_for_ = -1;
};

}  // namespace hexhold::server
