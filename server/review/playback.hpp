#pragma once

#include <optional>
#include <stdexcept>

#include "protocol/record/record.hpp"
#include "rules/core/play.hpp"
#include "server/identity/secrets.hpp"

namespace hexhold::server {

/// A record is well formed, but its game breaks the rules or does not follow from its seed.
class IllegalGame : public std::runtime_error {
 public:
  /// `move` is the index of the illegal move, if a move is at fault.
  explicit IllegalGame(protocol::Text why, std::optional<std::size_t> move = {});

  /// A file counts its moves from 0, as `what()` does, and the review counts them from 1.
  protocol::Text text(std::size_t first_move) const;

 private:
  protocol::Text why_;
  std::optional<std::size_t> move_;
};

std::optional<Secret> seed_of(const protocol::Record& record);

/// Plays a record by today's rules. If the record has a seed, its luck must have come from that.
/// It borrows the record, and throws IllegalGame.
class Playback {
 public:
  explicit Playback(const protocol::Record& record);

  /// Makes the next move, if there is one.
  bool advance();

  std::size_t moves_made() const { return made_; }
  const State& state() const { return state_; }

  /// The last move, the position before it, and its events.
  const protocol::RecordedMove& move() const { return record_->moves.at(made_ - 1); }
  const State& before() const { return before_; }
  const AddressedEvents& events() const { return events_; }

 private:
  [[noreturn]] void refuse(const protocol::Text& why) const;
  void check_luck(const protocol::RecordedMove& recorded) const;

  const protocol::Record* record_;
  std::optional<Secret> seed_;
  State before_, state_;
  AddressedEvents events_;
  std::size_t made_ = 0;
};

}  // namespace hexhold::server
