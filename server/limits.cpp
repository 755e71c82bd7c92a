#include "server/limits.hpp"

#include <algorithm>

namespace hexhold::server {

bool Allowance::has_some(Rate rate, Clock::time_point now) const {
  return whole_at_ <= now + (rate.burst - 1) * rate.interval;
}

void Allowance::spend(Rate rate, Clock::time_point now) {
  whole_at_ = std::max(whole_at_, now) + rate.interval;
}

bool RateByAddress::has_some(const std::string& address, Clock::time_point now) const {
  const auto found = allowances_.find(address);
  return found == allowances_.end() || found->second.has_some(rate_, now);
}

void RateByAddress::spend(const std::string& address, Clock::time_point now) {
  if (!enforced_) return;
  if (now >= next_sweep_) {
    std::erase_if(allowances_, [now](const auto& entry) { return entry.second.is_whole(now); });
    next_sweep_ = now + std::chrono::minutes{1};
  }
  allowances_[address].spend(rate_, now);
}

bool RateByAddress::try_spend(const std::string& address, Clock::time_point now) {
  if (!has_some(address, now)) return false;
  spend(address, now);
  return true;
}

Limits::Limits(bool enforced)
    : wrong_codes{wrong_code_rate, enforced},
      new_rooms{new_room_rate, enforced},
      new_players{new_player_rate, enforced},
      reviews{review_rate, enforced},
      uploads{upload_rate, enforced},
      enforced_{enforced} {}

std::shared_ptr<void> Limits::admit(const std::string& address) {
  int& count = connections_[address];
  if (enforced_ && count >= connections_by_address) return nullptr;
  ++count;
  return std::shared_ptr<int>{&count, [this, address](int* counted) {
                                if (--*counted == 0) connections_.erase(address);
                              }};
}

bool Limits::try_message(Allowance& connection, Clock::time_point now) const {
  return try_spend(connection, message_rate, now);
}

bool Limits::try_chat(Allowance& connection, Clock::time_point now) const {
  return try_spend(connection, chat_rate, now);
}

bool Limits::try_spend(Allowance& allowance, Rate rate, Clock::time_point now) const {
  if (!enforced_) return true;
  if (!allowance.has_some(rate, now)) return false;
  allowance.spend(rate, now);
  return true;
}

}  // namespace hexhold::server
