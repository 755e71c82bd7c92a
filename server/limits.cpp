#include "server/limits.hpp"

#include <algorithm>

#include "server/refusal.hpp"

namespace hexhold::server {

using namespace std::chrono_literals;

bool TokenBucket::has_some(Rate rate, Clock::time_point now) const {
  return whole_at_ <= now + (rate.burst - 1) * rate.interval;
}

void TokenBucket::spend(Rate rate, Clock::time_point now) {
  whole_at_ = std::max(whole_at_, now) + rate.interval;
}

bool RateLimiter::has_some(const std::string& address, Clock::time_point now) const {
  const auto found = allowances_.find(address);
  return found == allowances_.end() || found->second.has_some(rate_, now);
}

void RateLimiter::spend(const std::string& address, Clock::time_point now) {
  if (!enforced_) return;
  if (now >= next_sweep_) {
    std::erase_if(allowances_, [now](const auto& entry) { return entry.second.is_whole(now); });
    next_sweep_ = now + 1min;
  }
  allowances_[address].spend(rate_, now);
}

bool RateLimiter::try_spend(const std::string& address, Clock::time_point now) {
  if (!has_some(address, now)) return false;
  spend(address, now);
  return true;
}

Limits::Limits(const Maximums& max, bool enforced)
    : wrong_codes{{.burst = max.wrong_codes, .interval = 5s}, enforced},
      new_players{{.burst = max.connections_per_address, .interval = 10s}, enforced},
      reviews{{.burst = 300, .interval = 50ms}, enforced},
      uploads{{.burst = 20, .interval = 1min}, enforced},
      max_{max},
      enforced_{enforced},
      new_rooms_{{.burst = max.rooms_per_address, .interval = 1min}, enforced} {}

std::shared_ptr<void> Limits::admit() {
  if (connections_ >= max_.connections) return nullptr;
  ++connections_;
  return std::shared_ptr<int>{&connections_, [](int* counted) { --*counted; }};
}

std::shared_ptr<void> Limits::admit_from(const std::string& address) {
  int& count = connections_by_address_[address];
  if (enforced_ && count >= max_.connections_per_address) return nullptr;
  ++count;
  return std::shared_ptr<int>{&count, [this, address](int* counted) {
                                if (--*counted == 0) connections_by_address_.erase(address);
                              }};
}

bool Limits::try_message(TokenBucket& connection, Clock::time_point now) const {
  const int a_second = max_.messages_per_second;
  return try_spend(connection, {.burst = 6 * a_second, .interval = Clock::duration{1s} / a_second},
                   now);
}

bool Limits::try_chat(TokenBucket& connection, Clock::time_point now) const {
  return try_spend(connection, {.burst = 10, .interval = 2s}, now);
}

void Limits::count_new_room(const std::string& address) {
  if (open_rooms >= max_.rooms)
    throw Refused{"server_full",
                  "This server has all the rooms that it can hold. Try again later."};
  if (!new_rooms_.try_spend(address, Clock::now()))
    throw Refused{"rate_limited", "Too many rooms were opened from your address. Wait a minute."};
  ++open_rooms;
}

RateLimiter Limits::wrong_passwords() const {
  return {{.burst = max_.wrong_passwords, .interval = 30s}, enforced_};
}

bool Limits::try_spend(TokenBucket& allowance, Rate rate, Clock::time_point now) const {
  if (!enforced_) return true;
  if (!allowance.has_some(rate, now)) return false;
  allowance.spend(rate, now);
  return true;
}

}  // namespace hexhold::server
