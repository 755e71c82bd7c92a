#pragma once

#include <boost/asio/compose.hpp>
#include <boost/asio/post.hpp>
#include <memory>
#include <string>
#include <utility>

#include "server/net/connection.hpp"

namespace hexhold::server {

/// A socket whose writes never wait: what the kernel has no room for is kept, and sent in order
/// later. This saves the CPU of an asynchronous operation for each message. It has the interface of
/// an Asio stream, so that Beast's WebSocket can use it.
class BufferedSocket {
 public:
  using executor_type = TcpSocket::executor_type;  // NOLINT(*-identifier-naming): Asio's name
  using ErrorCode = boost::system::error_code;

  explicit BufferedSocket(TcpSocket socket) : socket_{std::move(socket)} {
    socket_.non_blocking(true);
  }
  BufferedSocket(const BufferedSocket&) = delete;
  BufferedSocket& operator=(const BufferedSocket&) = delete;

  executor_type get_executor() { return socket_.get_executor(); }
  TcpSocket& next_layer() { return socket_; }

  std::size_t unsent_bytes() const { return backlog_ ? backlog_->size() : 0; }

  // Beast requires these of a stream, but nothing calls them.
  std::size_t read_some(const auto& buffers);
  std::size_t read_some(const auto& buffers, ErrorCode& error);
  std::size_t write_some(const auto& buffers);

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  /// Takes all of the bytes, so no other write can come between them.
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    std::string bytes(boost::asio::buffer_size(buffers), '\0');
    const std::size_t size = boost::asio::buffer_copy(boost::asio::buffer(bytes), buffers);
    error = write(std::move(bytes));
    return size;
  }

  /// Completes once the backlog is sent. Beast writes pongs and the close in this way, so a peer
  /// cannot pile up pongs, and the close cuts off no message.
  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    ErrorCode failure;
    const std::size_t size = write_some(buffers, failure);
    boost::asio::async_compose<Handler, void(ErrorCode, std::size_t)>(
        [this, size, failure, has_begun = false](auto& self, ErrorCode error = {}) mutable {
          if (!std::exchange(has_begun, true))
            boost::asio::post(std::move(self));  // Asio forbids completing at once.
          else if (backlog_ && !error)
            socket_.async_wait(TcpSocket::wait_write, std::move(self));
          else
            self.complete(error ? error : failure, size);
        },
        handler, socket_);
  }

 private:
  ErrorCode write(std::string bytes) {
    if (backlog_) {
      backlog_->append(bytes);
      return {};
    }
    ErrorCode error;
    bytes.erase(0, socket_.write_some(boost::asio::buffer(bytes), error));
    if (error && error != boost::asio::error::would_block) return error;
    if (!bytes.empty()) send_later(std::move(bytes));
    return {};
  }

  void send_later(std::string bytes) {
    backlog_ = std::make_shared<std::string>(std::move(bytes));
    socket_.async_wait(TcpSocket::wait_write, [this, backlog = std::weak_ptr{backlog_}](ErrorCode) {
      if (backlog.expired()) return;  // This object has been destroyed.
      ErrorCode error = write(std::move(*std::exchange(backlog_, nullptr)));
      if (error) error = socket_.close(error);  // The owner hears of it as its next read fails.
    });
  }

  TcpSocket socket_;
  std::shared_ptr<std::string> backlog_;  ///< Null while the peer keeps up.
};

}  // namespace hexhold::server
