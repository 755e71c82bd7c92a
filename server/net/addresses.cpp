#include "server/net/addresses.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/asio/ip/address.hpp>
#include <memory>

namespace hexhold::server {

namespace {

bool is_everywhere(std::string_view bind) {
  return bind.empty() || bind == "0.0.0.0" || bind == "::";
}

bool is_loopback(std::string_view name) {
  in_addr address{};
  if (inet_pton(AF_INET, std::string{name}.c_str(), &address) == 1) return name.starts_with("127.");
  return name == "::1" || boost::iequals(name, "localhost");
}

std::string url_of(std::string_view address, std::uint16_t port) {
  const bool is_v6 = address.find(':') != std::string_view::npos;
  return is_v6 ? fmt::format("http://[{}]:{}", address, port)
               : fmt::format("http://{}:{}", address, port);
}

bool faces_network(const ifaddrs& interface) {
  const std::string_view name = interface.ifa_name;
  const bool is_container_bridge =
      name.starts_with("docker") || name.starts_with("br-") || name.starts_with("virbr");
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & IFF_UP) != 0 && (interface.ifa_flags & IFF_LOOPBACK) == 0 &&
         !is_container_bridge;
}

std::vector<std::string> interface_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, freeifaddrs};

  std::vector<std::string> addresses;
  for (const ifaddrs* interface = first; interface != nullptr; interface = interface->ifa_next) {
    std::array<char, INET_ADDRSTRLEN> text{};
    if (faces_network(*interface) &&
        getnameinfo(interface->ifa_addr, sizeof(sockaddr_in), text.data(), text.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0)
      addresses.emplace_back(text.data());
  }
  // Home routers hand these out; the others are more often tunnels.
  std::ranges::stable_partition(
      addresses, [](const auto& address) { return address.starts_with("192.168."); });
  return addresses;
}

std::string_view without_suffix(std::string_view text, std::string_view suffix) {
  if (text.ends_with(suffix)) text.remove_suffix(suffix.size());
  return text;
}

}  // namespace

bool is_bind_address(std::string_view bind) {
  boost::system::error_code error;
  boost::asio::ip::make_address(own_address(bind), error);
  return !error;
}

std::string own_address(std::string_view bind) {
  return is_everywhere(bind) || bind == "localhost" ? "127.0.0.1" : std::string{bind};
}

std::string local_url(std::string_view bind, std::uint16_t port) {
  return url_of(is_everywhere(bind) ? "localhost" : bind, port);
}

std::vector<std::string> network_urls(std::string_view bind, std::uint16_t port) {
  if (is_loopback(bind)) return {};
  if (!is_everywhere(bind)) return {url_of(bind, port)};

  std::vector<std::string> urls = interface_addresses();
  for (std::string& address : urls) address = url_of(address, port);
  return urls;
}

bool is_loopback_host(std::string_view host) {
  if (host.starts_with('[')) return is_loopback(host.substr(1, host.find(']') - 1));
  return is_loopback(host.substr(0, host.find(':')));
}

bool is_trusted_origin(std::string_view origin, std::string_view host,
                       std::span<const std::string> allowed) {
  const auto is_origin = [&](std::string_view other) {
    return boost::iequals(origin, without_suffix(other, "/"));
  };
  // Either scheme, because a proxy in front may be the one that speaks HTTPS.
  return origin.empty() || is_origin(fmt::format("http://{}", without_suffix(host, ":80"))) ||
         is_origin(fmt::format("https://{}", without_suffix(host, ":443"))) ||
         std::ranges::any_of(allowed, is_origin);
}

}  // namespace hexhold::server
