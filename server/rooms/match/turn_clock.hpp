#pragma once

#include <array>
#include <optional>

#include "protocol/wire/messages.hpp"
#include "server/net/loop.hpp"

namespace hexhold::server {

struct TimeLimits {
  Clock::duration turn{};
  /// The least that is left for anything new to decide, in one's own turn or another's.
  Clock::duration decision{};
};

/// Nothing for `off`.
std::optional<TimeLimits> time_limits_for(protocol::TimerSpeed speed, double scale);

/// Each seat's time in the present turn. Only a game that gets on gives anyone more, so offers and
/// undos buy none. It is not stored: after a restart the turn's time is whole again.
class TurnClock {
 public:
  enum class Change : std::uint8_t { move, lucky_move, undo };

  TurnClock(TimeLimits limits, const State& state);

  /// The game has gone on to `state`.
  void follow(const State& state, Change change, Clock::time_point now);
  /// From now on the time of these seats runs, and no other's.
  void run_for(Seats seats, Clock::time_point now);

  std::optional<Clock::time_point> deadline() const;
  std::optional<Seat> expired(Clock::time_point now) const;
  protocol::out::Clock describe(Seats shown, Clock::time_point now) const;

 private:
  void begin_turn(const State& state);
  void top_up(const State& state, bool is_news_to_all);
  Clock::duration left(Seat seat, Clock::time_point now) const;

  TimeLimits limits_;
  std::array<Clock::duration, max_seats> left_{};  ///< As of `since_`.
  Clock::time_point since_;
  Seats running_;

  Turn turn_;
  Seats waiting_;
  const StepType* step_ = nullptr;
  bool has_undone_ = false;
};

}  // namespace hexhold::server
