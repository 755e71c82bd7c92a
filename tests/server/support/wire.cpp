// The only test file that includes Beast.

#include "tests/server/support/wire.hpp"

#include <poll.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <stdexcept>

namespace hexhold::test {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;

asio::io_context& context() {
  static asio::io_context shared;
  return shared;
}

}  // namespace

/// A blocking socket whose reads give up, so that a silent server fails a test and hangs none.
class TimedSocket : public tcp::socket {
 public:
  explicit TimedSocket(std::uint16_t port) : tcp::socket{context()} {
    connect({asio::ip::address_v4::loopback(), port});
    set_option(tcp::no_delay{true});
  }

  template <class Buffers, class... Error>
  std::size_t read_some(const Buffers& buffers, Error&... error) {
    pollfd readable{.fd = native_handle(), .events = POLLIN, .revents = 0};
    if (poll(&readable, 1, 60'000) == 0) throw std::runtime_error{"The server said nothing."};
    return tcp::socket::read_some(buffers, error...);
  }

  friend void teardown(beast::role_type /*role*/, TimedSocket& socket, error_code& error) {
    error = socket.close(error);
  }
};

Page fetch(std::uint16_t port, const std::string& path, const Headers& headers,
           const std::string& method, const std::string& body) {
  TimedSocket socket{port};
  http::request<http::string_body> request{http::string_to_verb(method), path, 11};
  request.set("Host", "127.0.0.1:" + std::to_string(port));
  for (const auto& [name, value] : headers) request.set(name, value);
  request.body() = body;
  request.prepare_payload();
  http::write(socket, request);

  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  parser.body_limit(UINT64_MAX);
  parser.skip(method == "HEAD");
  http::read(socket, buffer, parser);

  Page page{.status = parser.get().result_int(), .headers = {}, .body = parser.get().body()};
  for (const auto& field : parser.get()) page.headers.emplace(field.name_string(), field.value());
  return page;
}

std::string exchange_bytes(std::uint16_t port, std::string_view bytes) {
  TimedSocket socket{port};
  asio::write(socket, asio::buffer(bytes));
  std::string answer;
  error_code hung_up;
  asio::read(socket, asio::dynamic_buffer(answer), hung_up);
  return answer;
}

struct RawConnection::Stream : TimedSocket {
  using TimedSocket::TimedSocket;
};

RawConnection::RawConnection(std::uint16_t port) : stream_{std::make_unique<Stream>(port)} {
  stream_->non_blocking(true);
}

RawConnection::~RawConnection() = default;

bool RawConnection::send(std::string_view bytes) {
  error_code error;
  asio::write(*stream_, asio::buffer(bytes), error);
  return !error;
}

bool RawConnection::is_over() {
  std::array<char, 4096> ignored{};
  error_code error;
  while (!error) stream_->receive(asio::buffer(ignored), 0, error);
  return error != asio::error::would_block;
}

struct WebSocket::Stream {
  explicit Stream(std::uint16_t port) : socket{port} {}

  beast::websocket::stream<TimedSocket, /*deflateSupported=*/false> socket;
  beast::websocket::response_type answer;
};

WebSocket::WebSocket(std::uint16_t port, const Headers& headers, const std::string& path)
    : stream_{std::make_unique<Stream>(port)} {
  stream_->socket.set_option(
      beast::websocket::stream_base::decorator([headers](beast::websocket::request_type& request) {
        for (const auto& [name, value] : headers) request.set(name, value);
      }));
  error_code refused;
  stream_->socket.handshake(stream_->answer, "127.0.0.1:" + std::to_string(port), path, refused);
}

WebSocket::~WebSocket() = default;

unsigned WebSocket::status() const { return stream_->answer.result_int(); }

bool WebSocket::send(std::string_view text) { return send_fragment(text, true); }

bool WebSocket::send_binary(std::string_view bytes) {
  stream_->socket.binary(true);
  const bool sent = send(bytes);
  stream_->socket.binary(false);
  return sent;
}

bool WebSocket::send_fragment(std::string_view text, bool is_last) {
  error_code error;
  stream_->socket.write_some(is_last, asio::buffer(text), error);
  return !error;
}

bool WebSocket::send_unframed(std::string_view bytes) {
  error_code error;
  asio::write(stream_->socket.next_layer(), asio::buffer(bytes), error);
  return !error;
}

std::optional<std::string> WebSocket::receive() {
  // A server with nothing to say still pings, every 20 seconds, and so keeps the socket patient.
  stream_->socket.control_callback([pings = 0](auto kind, auto /*payload*/) mutable {
    if (kind == beast::websocket::frame_type::ping && ++pings > 3)
      throw std::runtime_error{"The server said nothing."};
  });
  beast::flat_buffer buffer;
  error_code error;
  stream_->socket.read(buffer, error);
  if (error) return std::nullopt;
  return beast::buffers_to_string(buffer.data());
}

int WebSocket::close_code() const { return stream_->socket.reason().code; }

}  // namespace hexhold::test
