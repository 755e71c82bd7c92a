#include "server/identity/password.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/identity/secrets.hpp"

namespace hexhold::server {

Password::Password(std::string_view text, std::string key, RateLimiter wrong_tries)
    : key_{std::move(key)}, wrong_tries_{std::move(wrong_tries)} {
  if (!text.empty()) pass_ = keyed_hash(key_, text);
}

std::optional<Refused> Password::check(std::string_view shown, const std::string& address) {
  // A pass cannot be guessed, so a guesser at the same address need not lock its bearer out.
  if (!pass_ || is_same_secret(shown, *pass_)) return std::nullopt;
  if (shown.empty()) return Refused{"password_needed", "This server has a password."};

  const Clock::time_point now = Clock::now();
  if (!wrong_tries_.has_some(address, now))
    return Refused{"rate_limited", "Too many wrong passwords were tried. Wait a minute."};
  if (is_same_secret(keyed_hash(key_, shown), *pass_)) return std::nullopt;

  wrong_tries_.spend(address, now);
  spdlog::warn("A wrong password or admin token came from {}", address);
  return Refused{"wrong_password", "That is not this server's password."};
}

}  // namespace hexhold::server
