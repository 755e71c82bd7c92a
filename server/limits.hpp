#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/net/loop.hpp"

namespace hexhold::server {

/// Up to `burst` at once, and one more for every `interval` that passes.
struct Rate {
  int burst = 0;
  Clock::duration interval{};
};

/// What is left of a rate, kept as the moment at which it will be whole again.
class Allowance {
 public:
  bool has_some(Rate rate, Clock::time_point now) const;
  bool is_whole(Clock::time_point now) const { return whole_at_ <= now; }
  void spend(Rate rate, Clock::time_point now);

 private:
  Clock::time_point whole_at_;
};

/// One rate, counted for each address.
class RateByAddress {
 public:
  RateByAddress(Rate rate, bool enforced) : rate_{rate}, enforced_{enforced} {}

  bool has_some(const std::string& address, Clock::time_point now) const;
  void spend(const std::string& address, Clock::time_point now);
  bool try_spend(const std::string& address, Clock::time_point now);

 private:
  Rate rate_;
  bool enforced_;
  std::unordered_map<std::string, Allowance> allowances_;
  Clock::time_point next_sweep_;
};

/// How much one address or connection may ask for: ample for a dozen friends behind one router.
class Limits {
 public:
  static constexpr int connections_by_address = 200;
  static constexpr Rate message_rate{.burst = 300, .interval = std::chrono::milliseconds{20}};
  static constexpr Rate chat_rate{.burst = 10, .interval = std::chrono::seconds{2}};
  static constexpr Rate wrong_code_rate{.burst = 30, .interval = std::chrono::seconds{5}};
  static constexpr Rate new_room_rate{.burst = 60, .interval = std::chrono::minutes{1}};
  static constexpr Rate new_player_rate{.burst = 200, .interval = std::chrono::seconds{10}};
  static constexpr Rate review_rate{.burst = 300, .interval = std::chrono::milliseconds{50}};
  static constexpr Rate upload_rate{.burst = 20, .interval = std::chrono::minutes{1}};

  explicit Limits(bool enforced);

  /// Counts a connection for as long as the result is held. Null if the address has too many.
  std::shared_ptr<void> admit(const std::string& address);

  bool try_message(Allowance& connection, Clock::time_point now) const;
  bool try_chat(Allowance& connection, Clock::time_point now) const;

  RateByAddress wrong_codes;
  RateByAddress new_rooms;
  RateByAddress new_players;
  RateByAddress reviews;
  RateByAddress uploads;

 private:
  bool try_spend(Allowance& allowance, Rate rate, Clock::time_point now) const;

  bool enforced_;
  std::unordered_map<std::string, int> connections_;
};

}  // namespace hexhold::server
