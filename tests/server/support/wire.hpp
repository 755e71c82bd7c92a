#pragma once

// HTTP and WebSocket clients for a server on this machine. A wait of a minute throws.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace hexhold::test {

using Headers = std::map<std::string, std::string>;

struct Page {
  unsigned status = 0;
  Headers headers;
  std::string body;
};

Page fetch(std::uint16_t port, const std::string& path, const Headers& headers = {},
           const std::string& method = "GET", const std::string& body = "");

/// Sends the bytes as they are, and gives all that comes back until the server hangs up.
std::string exchange_bytes(std::uint16_t port, std::string_view bytes);

/// A connection that speaks no protocol and never waits.
class RawConnection {
 public:
  explicit RawConnection(std::uint16_t port);
  ~RawConnection();
  RawConnection(const RawConnection&) = delete;
  RawConnection& operator=(const RawConnection&) = delete;

  bool send(std::string_view bytes);
  /// Whether the server has hung up. It throws away what the server has said.
  bool is_over();

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

class WebSocket {
 public:
  explicit WebSocket(std::uint16_t port, const Headers& headers = {},
                     const std::string& path = "/ws");
  ~WebSocket();
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;

  /// The status of the answer to the handshake: 101 if the socket opened.
  unsigned status() const;

  /// These give false once the server has hung up.
  bool send(std::string_view text);
  bool send_binary(std::string_view bytes);
  bool send_fragment(std::string_view text, bool is_last);
  bool send_unframed(std::string_view bytes);

  /// The next message, or nothing once the server has hung up.
  std::optional<std::string> receive();

  /// The code in the server's close frame, or 0 if there was none.
  int close_code() const;

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace hexhold::test
