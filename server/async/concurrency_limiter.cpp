#include "server/async/concurrency_limiter.hpp"

#include <utility>

namespace hexhold::server {

bool Turnstile::enter(const std::string& address, Work work) {
  Line& line = (*lines_)[address];
  if (line.waiting.size() == most_waiting) return false;
  if (line.inside == most_at_once) {
    line.waiting.push_back(std::move(work));
  } else {
    ++line.inside;
    work(turn_for(address));
  }
  return true;
}

Turnstile::Turn Turnstile::turn_for(const std::string& address) {
  return Turn{this, [address, lines = std::weak_ptr{lines_}](Turnstile* turnstile) {
                if (!lines.expired()) turnstile->pass_on(address);
              }};
}

void Turnstile::pass_on(const std::string& address) {
  Line& line = lines_->at(address);
  if (line.waiting.empty()) {
    if (--line.inside == 0) lines_->erase(address);
    return;
  }
  loop_.post([work = std::move(line.waiting.front()), turn = turn_for(address)] { work(turn); });
  line.waiting.pop_front();
}

}  // namespace hexhold::server
