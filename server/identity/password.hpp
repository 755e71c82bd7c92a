#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/limits.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

/// A secret that the host has chosen, and that visitors must show.
///
/// Those who are in get its pass, which is as good. It can go into a link without giving the
/// password away, and lapses when the password changes.
class Password {
 public:
  /// An empty `text` lets everyone in. `key` makes the pass differ from server to server.
  Password(std::string_view text, std::string key, RateLimiter wrong_tries);

  const std::optional<std::string>& pass() const { return pass_; }

  /// Why someone who shows this may not come in. It takes as long however near they were.
  std::optional<Refused> check(std::string_view shown, const std::string& address);

 private:
  std::string key_;
  std::optional<std::string> pass_;
  RateLimiter wrong_tries_;
};

}  // namespace hexhold::server
