#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/net/loop.hpp"
#include "server/settings.hpp"

namespace hexhold::server {

/// Up to `burst` at once, and one more for every `interval` that passes.
struct Rate {
  int burst = 0;
  Clock::duration interval{};
};

/// What is left of a rate, kept as the moment at which it will be whole again.
class TokenBucket {
 public:
  bool has_some(Rate rate, Clock::time_point now) const;
  bool is_whole(Clock::time_point now) const { return whole_at_ <= now; }
  void spend(Rate rate, Clock::time_point now);

 private:
  Clock::time_point whole_at_;
};

/// One rate, counted for each address.
class RateLimiter {
 public:
  RateLimiter(Rate rate, bool enforced) : rate_{rate}, enforced_{enforced} {}

  bool has_some(const std::string& address, Clock::time_point now) const;
  void spend(const std::string& address, Clock::time_point now);
  bool try_spend(const std::string& address, Clock::time_point now);

 private:
  Rate rate_;
  bool enforced_;
  std::unordered_map<std::string, TokenBucket> allowances_;
  Clock::time_point next_sweep_;
};

/// How much a connection, an address and everyone together may ask for.
class Limits {
 public:
  /// Unless `enforced`, only the totals hold.
  Limits(const Maximums& max, bool enforced);

  /// Each counts a connection for as long as the result is held, or gives null for one too many.
  std::shared_ptr<void> admit();
  std::shared_ptr<void> admit_from(const std::string& address);

  bool try_message(TokenBucket& connection, Clock::time_point now) const;
  bool try_chat(TokenBucket& connection, Clock::time_point now) const;

  /// Throws `Refused` if the address or the server has opened too many.
  void count_new_room(const std::string& address);

  /// A fresh count, for one password.
  RateLimiter wrong_passwords() const;

  RateLimiter wrong_codes;
  RateLimiter new_players;
  RateLimiter reviews;
  RateLimiter uploads;
  /// It only rises here. The `Maintenance` counts them again every minute.
  std::int64_t open_rooms = 0;

 private:
  bool try_spend(TokenBucket& allowance, Rate rate, Clock::time_point now) const;

  Maximums max_;
  bool enforced_;
  RateLimiter new_rooms_;
  int connections_ = 0;
  std::unordered_map<std::string, int> connections_by_address_;
};

}  // namespace hexhold::server
