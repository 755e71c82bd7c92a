#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexhold::server {

/// Whether it is an IP address, `localhost`, or empty for every address.
bool is_bind_address(std::string_view bind);

/// The address at which this machine reaches a server bound to `bind`.
std::string own_address(std::string_view bind);

/// The URL at which this machine reaches a server bound to `bind`.
std::string local_url(std::string_view bind, std::uint16_t port);

/// The URLs at which other machines on the network reach it, likeliest first.
std::vector<std::string> network_urls(std::string_view bind, std::uint16_t port);

/// Whether a Host header, with or without a port, can only mean the client's own machine.
bool is_loopback_host(std::string_view host);

/// Whether a page from `origin` may open a socket: it came from `host` itself or from one of the
/// `allowed` origins. Only browsers send an origin, so an empty one passes.
bool is_trusted_origin(std::string_view origin, std::string_view host,
                       std::span<const std::string> allowed);

}  // namespace hexhold::server
