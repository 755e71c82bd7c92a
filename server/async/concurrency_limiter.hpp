#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/net/loop.hpp"

namespace hexhold::server {

/// Lets in a few of each address's requests at a time. The replay of a long game takes tens of
/// megabytes, so a limit on the rate alone would let one address queue up gigabytes.
class Turnstile {
 public:
  /// Held for as long as a request costs anything.
  using Turn = std::shared_ptr<void>;
  using Work = std::function<void(const Turn&)>;

  static constexpr int most_at_once = 4;
  static constexpr std::size_t most_waiting = 200;

  explicit Turnstile(Loop& loop) : loop_{loop} {}

  /// Runs `work` now or when its turn comes. False if too many are waiting.
  bool enter(const std::string& address, Work work);

 private:
  struct Line {
    int inside = 0;
    std::deque<Work> waiting;
  };

  Turn turn_for(const std::string& address);
  void pass_on(const std::string& address);

  Loop& loop_;
  /// Turns watch it, since a connection may hold one until after we are gone.
  std::shared_ptr<std::unordered_map<std::string, Line>> lines_ =
      std::make_shared<std::unordered_map<std::string, Line>>();
};

}  // namespace hexhold::server
