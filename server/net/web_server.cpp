#include "server/net/web_server.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>
#include <stdexcept>
#include <unordered_map>
#include <utility>

#include "server/net/connection.hpp"

namespace hexhold::server {

namespace asio = boost::asio;
namespace ip = asio::ip;
using boost::system::error_code;
using namespace std::chrono_literals;

namespace {

using Acceptor = asio::basic_socket_acceptor<ip::tcp, asio::io_context::executor_type>;

constexpr auto accept_back_off = 250ms;
constexpr auto closing_time = 1s;

error_code try_listen(Acceptor& acceptor, const ip::tcp::endpoint& where) {
  try {
    acceptor = Acceptor{acceptor.get_executor(), where.protocol()};
    acceptor.set_option(Acceptor::reuse_address{true});
    if (where.address().is_v6()) acceptor.set_option(ip::v6_only{false});
    acceptor.bind(where);
    acceptor.listen();
    return {};
  } catch (const boost::system::system_error& failure) {
    return failure.code();
  }
}

ip::address parse_address(const std::string& text) {
  return text == "localhost" ? ip::address_v4::loopback() : ip::make_address(text);
}

void listen(Acceptor& acceptor, const std::string& bind, std::uint16_t port) {
  const bool everywhere = bind.empty();
  error_code error =
      try_listen(acceptor, {everywhere ? ip::address_v6::any() : parse_address(bind), port});
  // Many containers have no IPv6.
  if (error && everywhere) error = try_listen(acceptor, {ip::address_v4::any(), port});

  if (error == asio::error::address_in_use)
    throw std::runtime_error{
        fmt::format("Port {} is already in use. Choose another with --port.", port)};
  if (error == asio::error::access_denied)
    throw ForbiddenPortError{fmt::format(
        "This user may not listen on port {}. Choose one above 1023 with --port.", port)};
  if (error)
    throw std::runtime_error{fmt::format("Cannot listen on port {} of {}: {}.", port,
                                         everywhere ? "this machine" : bind, error.message())};
}

Peer peer_at(ip::address address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    address = ip::make_address_v4(ip::v4_mapped, address.to_v6());
  return {.address = address.to_string(), .is_loopback = address.is_loopback()};
}

}  // namespace

class WebServer::Listener final : public ConnectionOwner {
 public:
  Listener(Loop& its_loop, HttpHandler& its_handler, const std::string& bind, std::uint16_t port,
           ConnectionLimits its_limits)
      : ConnectionOwner{its_loop, its_handler, its_limits},
        acceptor_{its_loop.context().get_executor()},
        timer_{its_loop} {
    listen(acceptor_, bind, port);
    port_ = acceptor_.local_endpoint().port();
    accept();
  }

  std::uint16_t port() const { return port_; }

  void stop(Task stopped) {
    stopped_ = std::move(stopped);
    acceptor_.close();
    for_each_connection(&Connection::shut_down);
    timer_.start(closing_time, [this] { for_each_connection(&Connection::abort); });
    report_if_stopped();
  }

  void adopt(std::shared_ptr<Connection> connection) override {
    const Connection* key = connection.get();
    connections_.emplace(key, std::move(connection));
  }

  void release(const Connection& connection) override {
    connections_.erase(&connection);
    report_if_stopped();
  }

 private:
  void accept() {
    acceptor_.async_accept([this](error_code error, TcpSocket socket) {
      if (!acceptor_.is_open()) return;
      if (error) {
        // Out of descriptors, accepting again at once would spin.
        if (!std::exchange(is_backing_off_, true))
          spdlog::warn("Cannot accept a connection: {}", error.message());
        timer_.start(accept_back_off, [this] { accept(); });
        return;
      }
      is_backing_off_ = false;
      accept();
      open_or_refuse(std::move(socket));
    });
  }

  void open_or_refuse(TcpSocket socket) {
    try {
      socket.set_option(ip::tcp::no_delay{true});
      Peer peer = peer_at(socket.remote_endpoint().address());
      if (HttpHandler::ConnectionSlot slot = http_handler.admit(peer)) {
        open_connection(*this, std::move(socket), std::move(peer), std::move(slot));
        return;
      }
      socket.non_blocking(true);
      const std::string refusal = fmt::format(
          "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nDate: {}\r\n"
          "Content-Type: text/plain\r\n\r\n{}\n",
          http_date(std::time(nullptr)), too_many_connections);
      socket.write_some(asio::buffer(refusal));
    } catch (const boost::system::system_error& failure) {
      spdlog::debug("A peer left before it was answered: {}", failure.what());
    }
  }

  void for_each_connection(void (Connection::*action)()) {
    const auto connections = connections_;  // A connection may release itself.
    // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order): any order will do
    for (const auto& [key, connection] : connections) (*connection.*action)();
  }

  void report_if_stopped() {
    if (stopped_ && connections_.empty()) loop.post(std::exchange(stopped_, nullptr));
  }

  Acceptor acceptor_;
  Timer timer_;
  std::uint16_t port_ = 0;
  bool is_backing_off_ = false;
  std::unordered_map<const Connection*, std::shared_ptr<Connection>> connections_;
  Task stopped_;
};

WebServer::WebServer(Loop& loop, HttpHandler& http_handler, const std::string& bind,
                     std::uint16_t port, ConnectionLimits limits)
    : listener_{std::make_unique<Listener>(loop, http_handler, bind, port, limits)} {}

WebServer::~WebServer() = default;

std::uint16_t WebServer::port() const { return listener_->port(); }

void WebServer::stop(Task stopped) { listener_->stop(std::move(stopped)); }

}  // namespace hexhold::server
