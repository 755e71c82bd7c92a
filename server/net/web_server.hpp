#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "server/net/http.hpp"
#include "server/net/loop.hpp"

namespace hexhold::server {

/// An open WebSocket. No member calls back into its handler before it returns.
class Socket {
 public:
  virtual ~Socket() = default;

  /// Sends a text message, without waiting. A peer that lets too much pile up is disconnected.
  virtual void send(std::string_view text) = 0;

  /// Asks for one more message. Reading only on demand keeps a peer's messages in order, and a
  /// peer that sends too fast fills its own buffers rather than our memory.
  virtual void read_next() = 0;

  /// Asks the peer for a sign of life, which a browser gives without its page's help.
  virtual void ping() = 0;
  /// When the peer last sent anything.
  virtual Clock::time_point last_heard() const = 0;

  /// Sends what is queued, then closes.
  virtual void close() = 0;
};

class SocketHandler {
 public:
  virtual ~SocketHandler() = default;

  /// The socket stays valid until `on_close`.
  virtual void on_open(Socket& socket) = 0;

  /// A message over the size limit arrives cut to one byte more than the limit.
  virtual void on_message(std::string_view bytes, bool is_text) = 0;

  virtual void on_close() = 0;
};

/// Enough for any request that is not meant to have a body.
inline constexpr std::size_t small_body_bytes = std::size_t{64} * 1024;

inline constexpr std::string_view too_many_connections =
    "There are too many connections. Close some tabs and try again.";

/// The application behind a WebServer.
class HttpHandler {
 public:
  /// Counts a connection against the limits, for as long as it is held.
  using ConnectionSlot = std::shared_ptr<void>;
  using Upgrade = std::variant<std::shared_ptr<SocketHandler>, HttpResponse>;
  /// How large a request's body may be, or the answer to a request whose body is not wanted.
  using HeaderCheck = std::variant<std::size_t, HttpResponse>;

  virtual ~HttpHandler() = default;

  /// Returns null to turn a new connection away.
  virtual ConnectionSlot admit(const Peer& peer) = 0;

  /// Judges a request by its headers, before its body is read.
  virtual HeaderCheck check_headers(const HttpRequest& request) = 0;

  /// Calls `respond` once, now or later, on the loop.
  virtual void handle(HttpRequest request, const Respond& respond) = 0;

  /// Accepts a request for a WebSocket with a handler, or refuses it with a response.
  virtual Upgrade upgrade(const HttpRequest& request) = 0;
};

struct ConnectionLimits {
  std::size_t message_bytes = 0;
  /// How much a peer may leave unread, besides the largest answer that it is being sent.
  std::size_t queued_bytes = 0;
  /// The time allowed for sending a request's headers. A body adds time by its size.
  Clock::duration request_time{};
  /// A silent socket is pinged after half of this, and closed after all.
  Clock::duration idle_time{};
};

/// Unlike a port that is busy, one that this user may not open is a bad setting.
class ForbiddenPortError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// HTTP and WebSockets on one port. The only part of the program that sees Beast.
class WebServer {
 public:
  /// Listens at once, on every address if `bind` is empty. Throws a sentence for the user.
  WebServer(Loop& loop, HttpHandler& http_handler, const std::string& bind, std::uint16_t port,
            ConnectionLimits limits);
  ~WebServer();
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;

  std::uint16_t port() const;

  /// Stops listening and closes every connection, by force after a second; then runs `stopped`.
  void stop(Task stopped);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace hexhold::server
