#include "server/net/proxies.hpp"

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <charconv>
#include <optional>

namespace hexhold::server {

namespace ip = boost::asio::ip;

namespace {

constexpr unsigned short v6_bits = 128;
constexpr unsigned short v4_bits = 32;

std::optional<ip::address_v6> parse(std::string_view text) {
  boost::system::error_code error;
  const ip::address address = ip::make_address(std::string{text}, error);
  if (error) return std::nullopt;
  return address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4())
                         : ip::address_v6{address.to_v6().to_bytes()};
}

std::string text_of(const ip::address_v6& address) {
  return address.is_v4_mapped() ? ip::make_address_v4(ip::v4_mapped, address).to_string()
                                : address.to_string();
}

ip::address_v6 network_of(const ip::address_v6& address, unsigned short prefix_length) {
  return ip::network_v6{address, prefix_length}.network();
}

/// Some proxies write 192.0.2.1:443 or [2001:db8::1]:443.
std::string_view without_port(std::string_view hop) {
  if (hop.starts_with('[')) return hop.substr(1, hop.find(']') - 1);
  return std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop;
}

std::vector<std::string> hops_of(const HttpRequest& request) {
  std::string all;
  for (const auto& [name, value] : request.headers)
    if (boost::iequals(name, "X-Forwarded-For")) all += ',' + value;
  std::vector<std::string> hops;
  return boost::split(hops, all, boost::is_any_of(", \t"), boost::token_compress_on);
}

std::optional<ip::address_v6> address_of(std::string_view network) {
  return parse(network.substr(0, network.find('/')));
}

/// An IPv4 prefix is returned as the length of its IPv6-mapped form.
std::optional<unsigned short> prefix_length_of(std::string_view network) {
  const std::size_t slash = network.find('/');
  if (slash == std::string_view::npos) return v6_bits;
  const unsigned short most = network.find(':') == std::string_view::npos ? v4_bits : v6_bits;
  unsigned short length = 0;
  const auto [end, error] = std::from_chars(network.begin() + slash + 1, network.end(), length);
  if (error != std::errc{} || end != network.end() || length > most) return std::nullopt;
  return v6_bits - most + length;
}

}  // namespace

bool Proxies::is_network(std::string_view text) {
  return address_of(text) && prefix_length_of(text);
}

Proxies::Proxies(std::span<const std::string> networks) {
  for (const std::string& network : networks) {
    const unsigned short length = prefix_length_of(network).value();
    networks_.push_back({network_of(address_of(network).value(), length).to_bytes(), length});
  }
}

bool Proxies::has(std::string_view address) const {
  const auto parsed = parse(address);
  return parsed && std::ranges::any_of(networks_, [&](const Network& network) {
           return network_of(*parsed, network.prefix_length).to_bytes() == network.address;
         });
}

std::string Proxies::visitor_of(const HttpRequest& request) const {
  std::string visitor = request.peer.address;
  for (auto hops = hops_of(request); !hops.empty() && has(visitor); hops.pop_back()) {
    const auto hop = parse(without_port(hops.back()));
    if (!hop) break;
    visitor = text_of(*hop);
  }
  return visitor;
}

std::string rate_limit_key(const std::string& address) {
  const auto parsed = parse(address);
  if (!parsed || parsed->is_v4_mapped() || parsed->is_loopback()) return address;
  return network_of(*parsed, 64).to_string() + "/64";
}

}  // namespace hexhold::server
