#pragma once

#include <stop_token>

#include "bots/memory.hpp"
#include "protocol/record/record.hpp"
#include "protocol/wire/api/coach.hpp"

namespace hexhold::server {

/// The moment before one move of a game, at which other moves can be tried.
class RetryPoint {
 public:
  /// The record must be playable, and need not outlive this. `move` counts from 1.
  RetryPoint(const protocol::Record& record, std::size_t move, const std::stop_token& stop);

  protocol::Retry describe() const;
  /// Reads a move from its JSON. Throws RefusalError unless it is legal here and can be judged.
  Move read_try(std::string_view json) const;
  protocol::RetryVerdict judge(const Move& tried) const;

 private:
  SharedMap map_;  ///< The one that the record may have brought, to which the state points.
  State state_;
  bots::Memory memory_;
  Seat seat_;
  Move played_;
};

}  // namespace hexhold::server
