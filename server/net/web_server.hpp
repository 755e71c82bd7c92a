#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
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

  /// Queues a text message. A peer that lets too much pile up is disconnected.
  virtual void send(std::string text) = 0;

  /// Asks for one more message. Reading on demand keeps a peer's messages in order, and leaves
  /// those that it sends ahead in its own buffers, not in ours.
  virtual void read_next() = 0;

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

/// What a web server serves.
class Site {
 public:
  /// Held for as long as a connection is open.
  using Ticket = std::shared_ptr<void>;
  using Upgrade = std::variant<std::shared_ptr<SocketHandler>, HttpResponse>;
  /// How large a request's body may be, or the answer to a request whose body is not wanted.
  using Screening = std::variant<std::size_t, HttpResponse>;

  virtual ~Site() = default;

  /// No ticket turns the connection away.
  virtual Ticket admit(const Peer& peer) = 0;

  /// Judges a request by its headers, before its body is read.
  virtual Screening screen(const HttpRequest& request) = 0;

  /// Calls `respond` once, now or later, on the loop.
  virtual void handle(HttpRequest request, const Respond& respond) = 0;

  /// Accepts a request for a WebSocket with a handler, or refuses it with a response.
  virtual Upgrade upgrade(const HttpRequest& request) = 0;
};

struct ConnectionLimits {
  std::size_t message_bytes = 0;
  std::size_t queued_bytes = 0;
  /// To send a request's headers. A body has more time, the larger it is.
  Clock::duration request_time{};
  /// A silent socket is pinged after half of this, and closed after all.
  Clock::duration idle_time{};
};

/// HTTP and WebSockets on one port. The only part of the program that sees Beast.
class WebServer {
 public:
  /// Listens at once, on every address if `bind` is empty. Throws a sentence for the user.
  WebServer(Loop& loop, Site& site, const std::string& bind, std::uint16_t port,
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
