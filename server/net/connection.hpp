#pragma once

// Private to this folder: what the listener and the connections know of each other.

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <memory>

#include "server/net/web_server.hpp"

namespace hexhold::server {

/// Naming the executor's type avoids the cost of Asio's type-erased one in every operation.
using TcpSocket =
    boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;

class Connection {
 public:
  virtual ~Connection() = default;

  /// Ends the connection as politely as its protocol allows.
  virtual void shut_down() = 0;

  /// Ends the connection now.
  virtual void abort() = 0;
};

/// Owns the open connections, and holds what they share.
class ConnectionOwner {
 public:
  ConnectionOwner(Loop& its_loop, HttpHandler& its_handler, ConnectionLimits its_limits)
      : loop{its_loop}, http_handler{its_handler}, limits{its_limits} {}
  virtual ~ConnectionOwner() = default;

  virtual void adopt(std::shared_ptr<Connection> connection) = 0;
  virtual void release(const Connection& connection) = 0;

  Loop& loop;
  HttpHandler& http_handler;
  ConnectionLimits limits;
};

/// Speaks HTTP on a socket that was just accepted, and WebSocket if the peer asks for it.
void open_connection(ConnectionOwner& owner, TcpSocket socket, Peer peer,
                     HttpHandler::ConnectionSlot slot);

}  // namespace hexhold::server
