#include "server/net/probe.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <chrono>

namespace hexhold::server {

std::optional<Status> probe_status(const std::string& address, std::uint16_t port,
                                   std::string_view path) {
  boost::asio::ip::tcp::iostream stream;
  stream.expires_after(std::chrono::seconds{4});
  stream.connect(address, std::to_string(port));
  stream << "GET " << path << " HTTP/1.0\r\n\r\n" << std::flush;

  std::string protocol;
  std::uint16_t status = 0;
  if (!(stream >> protocol >> status) || !protocol.starts_with("HTTP/")) return std::nullopt;
  return Status{status};
}

}  // namespace hexhold::server
