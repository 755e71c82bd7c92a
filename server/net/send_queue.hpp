#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <optional>
#include <string>
#include <utility>

namespace hexhold::server {

/// The messages that a socket has yet to send.
class SendQueue {
 public:
  bool empty() const { return messages_.empty(); }
  std::size_t size() const { return messages_.size(); }
  const std::string& front() const { return messages_.front(); }

  /// What is pushed between these two calls answers one message.
  void begin_answer() { answer_bytes_ = 0; }
  void end_answer() { answer_bytes_.reset(); }

  void push(std::string message) {
    if (answer_bytes_) *answer_bytes_ += message.size();
    largest_answer_ = std::max(largest_answer_, answer_bytes_.value_or(message.size()));
    bytes_ += message.size();
    messages_.push_back(std::move(message));
  }

  void pop() {
    bytes_ -= front().size();
    messages_.pop_front();
    if (empty()) largest_answer_ = 0;
  }

  /// One answer does not count, or a room with a long chat would drop everyone who joins it.
  bool exceeds(std::size_t limit) const { return bytes_ > limit + largest_answer_; }

 private:
  std::list<std::string> messages_;
  std::size_t bytes_ = 0;
  std::optional<std::size_t> answer_bytes_;
  std::size_t largest_answer_ = 0;
};

}  // namespace hexhold::server
