#include "server/identity/password.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/identity/secrets.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

Password::Password(std::string_view text, std::string key, RateLimiter wrong_tries)
    : key_{std::move(key)}, wrong_tries_{std::move(wrong_tries)} {
  if (!text.empty()) pass_ = keyed_hash(key_, text);
}

void Password::require(std::string_view shown, const std::string& address) {
  // A pass cannot be guessed, so it works even from an address that has guessed wrong too often.
  if (!pass_ || is_same_secret(shown, *pass_)) return;
  if (shown.empty()) throw RefusalError{"password_needed", phrases.password_needed};

  const Clock::time_point now = Clock::now();
  if (!wrong_tries_.has_token(address, now))
    throw RefusalError{"rate_limited", phrases.too_many_wrong_passwords};
  if (is_same_secret(keyed_hash(key_, shown), *pass_)) return;

  wrong_tries_.take(address, now);
  spdlog::warn("A wrong password or admin token came from {}", address);
  throw RefusalError{"wrong_password", phrases.wrong_password};
}

}  // namespace hexhold::server
