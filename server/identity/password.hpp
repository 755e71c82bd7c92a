#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/limits.hpp"

namespace hexhold::server {

/// A secret that the host has chosen, and that visitors must show.
/// A visitor who is let in gets the "pass": a keyed hash that is accepted in the password's place.
/// It can go into a link without giving the password away, and lapses when the password changes.
class Password {
 public:
  /// An empty `text` lets everyone in. `key` makes the pass differ from server to server.
  Password(std::string_view text, std::string key, RateLimiter wrong_tries);

  const std::optional<std::string>& pass() const { return pass_; }

  /// Throws RefusalError unless `shown` is the password or its pass. It compares in constant time.
  void require(std::string_view shown, const std::string& address);

 private:
  std::string key_;
  std::optional<std::string> pass_;
  RateLimiter wrong_tries_;
};

}  // namespace hexhold::server
