// The only file that includes Beast, which is slow to compile.

#include "server/net/connection.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <boost/asio/write.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <optional>
#include <stop_token>
#include <utility>

#include "server/net/buffered_socket.hpp"

namespace hexhold::server {

/// Beast calls this to close the TCP connection, and finds it by argument-dependent lookup.
template <class Handler>
void async_teardown(boost::beast::role_type role, BufferedSocket& socket, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, socket.next_layer(),
                                          std::forward<Handler>(handler));
}

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using beast::bind_front_handler;
using beast::error_code;
using Request = http::request<http::string_body>;
using Parser = http::request_parser<http::string_body>;

constexpr std::uint32_t header_bytes = 16 * 1024;
/// This is the only limit that Beast puts on a chunk's header and on a trailer.
constexpr std::size_t buffer_bytes = std::size_t{64} * 1024;
/// A message up to this size is skipped and answered; a larger one closes the socket.
constexpr std::size_t skipped_message_bytes = std::size_t{4} * 1024 * 1024;
constexpr std::size_t slowest_bytes_a_second = std::size_t{32} * 1024;

void close_quietly(TcpSocket& socket) {
  error_code error;
  if (socket.close(error)) spdlog::debug("Closing a socket: {}", error.message());
}

void complete_handshake(websocket::response_type& response) {
  response.set(http::field::date, http_date(std::time(nullptr)));
  if (response.result() != http::status::upgrade_required) return;
  response.set(http::field::upgrade, "websocket");
  response.set(http::field::connection, "upgrade");
}

/// A client that takes this server for a proxy puts the scheme and the host before the path.
std::string_view from_root(std::string_view target) {
  if (!target.starts_with("http://") && !target.starts_with("https://")) return target;
  const std::size_t root = target.find('/', target.find("//") + 2);
  return root == std::string_view::npos ? "/" : target.substr(root);
}

class WebSocket final : public Connection,
                        public Socket,
                        public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(ConnectionOwner& owner, TcpSocket socket, HttpHandler::ConnectionSlot slot)
      : owner_{owner}, stream_{std::move(socket)}, slot_{std::move(slot)}, silence_{owner.loop} {}

  void start(const Request& request, std::shared_ptr<SocketHandler> handler) {
    owner_.adopt(shared_from_this());
    // Beast's idle timeout would set a timer again for every message; see `watch_for_silence`.
    stream_.set_option(websocket::stream_base::timeout{
        .handshake_timeout = owner_.limits.request_time,
        .idle_timeout = websocket::stream_base::none(),
        .keep_alive_pings = false,
    });
    stream_.set_option(websocket::stream_base::decorator{&complete_handshake});
    stream_.read_message_max(skipped_message_bytes);
    stream_.auto_fragment(false);
    stream_.control_callback(
        [this](websocket::frame_type, beast::string_view) { last_heard_ = Clock::now(); });
    stream_.async_accept(
        request, bind_front_handler(&WebSocket::on_accept, shared_from_this(), std::move(handler)));
  }

  void send(std::string_view text) override {
    if (phase_ != Phase::open || !stream_.is_open()) return;
    const BufferedSocket& socket = stream_.next_layer();
    if (socket.unsent_bytes() == 0) largest_answer_ = 0;
    if (answer_bytes_) *answer_bytes_ += text.size();
    largest_answer_ = std::max(largest_answer_, answer_bytes_.value_or(text.size()));

    error_code error;
    stream_.write(asio::buffer(text), error);
    // One answer does not count, or a room with a long chat would drop everyone who joins it.
    const bool is_behind = socket.unsent_bytes() > owner_.limits.queued_bytes + largest_answer_;
    if (is_behind) spdlog::info("Dropped a connection that does not read its messages");
    if (error || is_behind) abort();
  }

  void read_next() override {
    if (phase_ != Phase::open) return;
    answer_bytes_.reset();
    stream_.async_read_some(asio::buffer(chunk_),
                            bind_front_handler(&WebSocket::on_read, shared_from_this()));
  }

  void ping() override {
    if (phase_ != Phase::open || std::exchange(is_pinging_, true)) return;  // One at a time.
    stream_.async_ping({}, [self = shared_from_this()](error_code) { self->is_pinging_ = false; });
  }

  Clock::time_point last_heard() const override { return last_heard_; }

  void close() override {
    if (phase_ != Phase::open) return;
    phase_ = Phase::closing;
    stream_.async_close(websocket::close_code::going_away,
                        [self = shared_from_this()](error_code) { self->abort(); });
  }

  void shut_down() override { phase_ == Phase::opening ? abort() : close(); }

  void abort() override {
    if (std::exchange(phase_, Phase::closed) == Phase::closed) return;
    silence_.cancel();
    close_quietly(stream_.next_layer().next_layer());
    // The handler is told later, because the caller may be a room in the middle of a broadcast.
    owner_.loop.post([self = shared_from_this()] {
      self->owner_.release(*self);
      self->slot_.reset();
      if (const auto handler = std::exchange(self->handler_, nullptr)) handler->on_close();
    });
  }

 private:
  enum class Phase : std::uint8_t { opening, open, closing, closed };

  void on_accept(std::shared_ptr<SocketHandler> handler, error_code error) {
    if (error || phase_ != Phase::opening) {
      abort();
      return;
    }
    phase_ = Phase::open;
    watch_for_silence();
    handler_ = std::move(handler);
    handler_->on_open(*this);
  }

  void on_read(error_code error, std::size_t size) {
    if (error) abort();
    if (phase_ != Phase::open) return;

    last_heard_ = Clock::now();
    const std::size_t space = owner_.limits.message_bytes + 1 - message_.size();
    message_.append(chunk_.data(), std::min(size, space));
    if (!stream_.is_message_done()) {
      read_next();
      return;
    }
    answer_bytes_ = 0;
    handler_->on_message(std::exchange(message_, {}), stream_.got_text());
  }

  /// Pings a peer that is silent for half of the idle time, and drops it after the other half.
  void watch_for_silence() {
    const Clock::duration half = owner_.limits.idle_time / 2;
    silence_.start(last_heard_ + half - Clock::now(), [this, half, heard = last_heard_] {
      if (last_heard_ != heard) {
        watch_for_silence();
        return;
      }
      ping();
      silence_.start(half, [this, heard] { last_heard_ == heard ? abort() : watch_for_silence(); });
    });
  }

  ConnectionOwner& owner_;
  websocket::stream<BufferedSocket, /*deflateSupported=*/false> stream_;
  HttpHandler::ConnectionSlot slot_;
  std::shared_ptr<SocketHandler> handler_;
  Phase phase_ = Phase::opening;
  bool is_pinging_ = false;
  Clock::time_point last_heard_ = Clock::now();
  Timer silence_;
  std::array<char, 192> chunk_{};  ///< A move fits. Longer messages are rare, and take more reads.
  std::string message_;
  /// The bytes sent in answer to the message that is being handled. Empty between messages.
  std::optional<std::size_t> answer_bytes_;
  std::size_t largest_answer_ = 0;  ///< In bytes, since the backlog was last empty.
};

class HttpConnection final : public Connection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(ConnectionOwner& owner, TcpSocket socket, Peer peer,
                 HttpHandler::ConnectionSlot slot)
      : owner_{owner},
        socket_{std::move(socket)},
        peer_{std::move(peer)},
        slot_{std::move(slot)},
        deadline_{owner.loop} {}

  void read() {
    auto& parser = parser_.emplace();
    parser.header_limit(header_bytes);
    parser.body_limit(UINT64_MAX);  // `check_headers` sets the real limit.
    keep_alive_ = false;
    allow_time_for(0);
    http::async_read_header(socket_, buffer_, parser,
                            [self = shared_from_this(), &parser](error_code error, std::size_t) {
                              self->on_header(parser, error);
                            });
  }

  void shut_down() override { abort(); }

  void abort() override {
    const auto self = shared_from_this();
    hung_up_.request_stop();
    deadline_.cancel();
    close_quietly(socket_);
    owner_.release(*this);
  }

 private:
  void allow_time_for(std::size_t body_bytes) {
    const std::chrono::seconds for_body{body_bytes / slowest_bytes_a_second};
    deadline_.start(owner_.limits.request_time + for_body, [this] { abort(); });
  }

  void on_header(Parser& parser, error_code error) {
    if (!check_read(parser.get(), error)) return;
    HttpHandler::HeaderCheck check = owner_.http_handler.check_headers(without_body(parser.get()));
    if (auto* refusal = std::get_if<HttpResponse>(&check)) {
      respond(std::move(*refusal));
      return;
    }
    const std::size_t limit = std::get<std::size_t>(check);
    if (parser.content_length().value_or(0) > limit) {
      on_body(parser.get(), http::error::body_limit);
      return;
    }
    parser.body_limit(limit);
    allow_time_for(parser.content_length().value_or(limit));
    const Request& request = parser.get();
    if (request.version() >= 11 && beast::iequals(request[http::field::expect], "100-continue"))
      ask_for_body(parser);
    else
      read_body(parser);
  }

  void ask_for_body(Parser& parser) {
    static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on),
                      [self = shared_from_this(), &parser](error_code error, std::size_t) {
                        error ? self->abort() : self->read_body(parser);
                      });
  }

  void read_body(Parser& parser) {
    http::async_read(socket_, buffer_, parser,
                     [self = shared_from_this(), &parser](error_code failure, std::size_t) {
                       self->on_body(parser.get(), failure);
                     });
  }

  void on_body(Request& request, error_code error) {
    if (!check_read(request, error)) return;
    deadline_.cancel();  // The client is not to blame for the time that the answer takes.
    keep_alive_ = request.version() >= 11 && request.keep_alive();
    route(request);
  }

  /// Returns false if a read has failed, after answering or closing as its error requires.
  bool check_read(const Request& request, error_code error) {
    if (!socket_.is_open()) return false;
    head_only_ = request.method() == http::verb::head;

    if (error == http::error::header_limit)
      respond(plain_response(Status::headers_too_large, "The request's headers are too large."));
    else if (error == http::error::body_limit || error == http::error::buffer_overflow)
      respond(plain_response(Status::content_too_large, "The request is too large."));
    else if (error == http::error::end_of_stream)
      abort();
    else if (error)
      respond(plain_response(Status::bad_request, "That is not an HTTP request."));
    return !error;
  }

  HttpRequest without_body(const Request& request) const {
    const std::string_view target = from_root(request.target());
    const std::string_view path = target.substr(0, target.find('?'));
    HttpRequest plain{.peer = peer_,
                      .method = request.method_string(),
                      .path = std::string{path},
                      .query = std::string{path == target ? "" : target.substr(path.size() + 1)}};
    for (const auto& field : request)
      plain.headers.emplace_back(field.name_string(), field.value());
    return plain;
  }

  void route(Request& request) {
    HttpRequest plain = without_body(request);
    if (!websocket::is_upgrade(request)) {
      plain.body = std::move(request.body());
      plain.hung_up = hung_up_.get_token();
      is_awaiting_answer_ = true;
      owner_.http_handler.handle(std::move(plain),
                                 bind_front_handler(&HttpConnection::respond, shared_from_this()));
      if (is_awaiting_answer_) watch_for_hang_up();
      return;
    }
    HttpHandler::Upgrade upgrade = owner_.http_handler.upgrade(plain);
    if (auto* refusal = std::get_if<HttpResponse>(&upgrade)) {
      respond(std::move(*refusal));
      return;
    }
    std::make_shared<WebSocket>(owner_, std::move(socket_), std::move(slot_))
        ->start(request, std::get<std::shared_ptr<SocketHandler>>(std::move(upgrade)));
    abort();
  }

  // It leaves the socket open, because a client that has only stopped sending still reads.
  void watch_for_hang_up() {
    socket_.async_receive(asio::buffer(peeked_), TcpSocket::message_peek,
                          [self = shared_from_this()](error_code error, std::size_t) {
                            if (error && error != asio::error::operation_aborted)
                              self->hung_up_.request_stop();
                          });
  }

  void respond(HttpResponse response) {
    if (!socket_.is_open()) return;
    if (std::exchange(is_awaiting_answer_, false)) socket_.cancel();
    response_ = std::move(response);
    const std::string_view bytes = response_.bytes();

    outgoing_ = {};
    outgoing_.result(static_cast<unsigned>(response_.status));
    outgoing_.set(http::field::date, http_date(std::time(nullptr)));
    outgoing_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response_.headers) outgoing_.set(name, value);
    outgoing_.keep_alive(keep_alive_);
    if (response_.status != Status::not_modified && response_.status != Status::no_content)
      outgoing_.content_length(bytes.size());
    if (!head_only_) outgoing_.body() = {bytes.data(), bytes.size()};

    allow_time_for(bytes.size());
    http::async_write(socket_, outgoing_,
                      bind_front_handler(&HttpConnection::on_write, shared_from_this()));
  }

  void on_write(error_code error, std::size_t /*size*/) {
    std::exchange(response_, {});  // Assigning alone would keep the body's memory.
    if (!error && keep_alive_ && socket_.is_open()) {
      read();
      return;
    }
    if (!error) error = socket_.shutdown(TcpSocket::shutdown_send, error);
    deadline_.start(std::chrono::seconds{2}, [this] { abort(); });
    skip_input(error, 0);
  }

  // Closing with input unread resets the connection, and the peer might never see our answer.
  void skip_input(error_code error, std::size_t /*size*/) {
    if (error) {
      abort();
      return;
    }
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(4096),
                            bind_front_handler(&HttpConnection::skip_input, shared_from_this()));
  }

  ConnectionOwner& owner_;
  TcpSocket socket_;
  Peer peer_;
  HttpHandler::ConnectionSlot slot_;
  Timer deadline_;
  beast::flat_buffer buffer_{buffer_bytes};
  std::optional<Parser> parser_;
  HttpResponse response_;
  http::response<http::span_body<const char>> outgoing_;
  std::stop_source hung_up_;
  std::array<char, 1> peeked_{};
  bool is_awaiting_answer_ = false;
  bool keep_alive_ = false;
  bool head_only_ = false;
};

}  // namespace

void open_connection(ConnectionOwner& owner, TcpSocket socket, Peer peer,
                     HttpHandler::ConnectionSlot slot) {
  const auto connection =
      std::make_shared<HttpConnection>(owner, std::move(socket), std::move(peer), std::move(slot));
  owner.adopt(connection);
  connection->read();
}

}  // namespace hexhold::server
