#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/net/http.hpp"

namespace hexhold::server {

/// The trusted proxies, whose `X-Forwarded-For` header is believed.
class Proxies {
 public:
  /// Whether it is an address, or a network such as 10.0.0.0/8.
  static bool is_network(std::string_view text);

  /// Each must pass `is_network`.
  explicit Proxies(std::span<const std::string> networks);

  bool has(std::string_view address) const;

  /// The last address on a request's way here that is not one of these. A visitor can put anything
  /// in `X-Forwarded-For`, but only before what our proxies add.
  std::string visitor_of(const HttpRequest& request) const;

 private:
  struct Network {
    std::array<unsigned char, 16> address;  ///< IPv4 in its IPv6 form.
    unsigned short prefix_length = 0;
  };
  std::vector<Network> networks_;
};

/// What limits count an address as. For IPv6 that is its /64, because one household has all of it.
std::string rate_limit_key(const std::string& address);

}  // namespace hexhold::server
