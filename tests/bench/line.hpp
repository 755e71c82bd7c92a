#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace hexhold::bench {

/// A WebSocket to a server on loopback. It is framed by hand because Beast would cost the generator
/// as much as it costs the server, and the two share a machine.
class Line {
 public:
  explicit Line(std::uint16_t port);
  ~Line();
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;

  int descriptor() const { return descriptor_; }

  void send(std::string_view text) const;
  /// Reads what has arrived, hands on each whole message, and gives the number of bytes.
  std::size_t receive(const std::function<void(std::string_view)>& on_message);

 private:
  void send_frame(std::uint8_t first_byte, std::string_view payload) const;
  void write(std::string_view bytes) const;
  std::size_t read();

  int descriptor_;
  std::string unread_;
};

}  // namespace hexhold::bench
