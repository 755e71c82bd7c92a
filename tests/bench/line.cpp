#include "tests/bench/line.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <optional>
#include <stdexcept>
#include <system_error>

namespace hexhold::bench {

namespace {

// First bytes of the only frames that the server sends: it never fragments.
constexpr std::uint8_t text_frame = 0x81;
constexpr std::uint8_t ping_frame = 0x89;
constexpr std::uint8_t pong_frame = 0x8a;
constexpr std::uint8_t masked = 0x80;
constexpr std::uint8_t length_in_two_bytes = 126;

struct Frame {
  std::uint8_t first_byte = 0;
  std::string_view payload;
};

/// Takes a frame off the front of `bytes`, if a whole one is there.
std::optional<Frame> take_frame(std::string_view& bytes) {
  const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(bytes[i]); };
  if (bytes.size() < 2) return std::nullopt;
  if (byte(1) > length_in_two_bytes) throw std::runtime_error{"A message is over 64 KB."};

  const std::size_t start = byte(1) == length_in_two_bytes ? 4 : 2;
  if (bytes.size() < start) return std::nullopt;
  const std::size_t size = start == 4 ? (byte(2) * 256U) + byte(3) : byte(1);
  if (bytes.size() < start + size) return std::nullopt;

  const Frame frame{byte(0), bytes.substr(start, size)};
  bytes.remove_prefix(start + size);
  return frame;
}

void require(bool succeeded, const char* what) {
  if (!succeeded) throw std::system_error{errno, std::generic_category(), what};
}

}  // namespace

Line::Line(std::uint16_t port) : descriptor_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)} {
  require(descriptor_ >= 0, "socket");
  const int on = 1;
  require(setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0, "setsockopt");
  const sockaddr_in server{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  require(connect(descriptor_, reinterpret_cast<const sockaddr*>(&server), sizeof server) == 0,
          "connect");

  write(
      "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
  while (unread_.find("\r\n\r\n") == std::string::npos) read();
  if (!unread_.starts_with("HTTP/1.1 101")) throw std::runtime_error{unread_};
  unread_.clear();
}

Line::~Line() { close(descriptor_); }

void Line::send(std::string_view text) const { send_frame(text_frame, text); }

std::size_t Line::receive(const std::function<void(std::string_view)>& on_message) {
  const std::size_t size = read();
  std::string_view rest = unread_;
  while (const auto frame = take_frame(rest)) {
    if (frame->first_byte == text_frame) on_message(frame->payload);
    if (frame->first_byte == ping_frame) send_frame(pong_frame, frame->payload);
  }
  unread_.erase(0, unread_.size() - rest.size());
  return size;
}

void Line::send_frame(std::uint8_t first_byte, std::string_view payload) const {
  std::string frame;
  const auto put = [&](std::size_t byte) { frame += static_cast<char>(byte); };
  put(first_byte);
  if (payload.size() < length_in_two_bytes) {
    put(masked | payload.size());
  } else {
    put(masked | length_in_two_bytes);
    put(payload.size() / 256);
    put(payload.size() % 256);
  }
  // A mask of zeros leaves the payload as it is, and costs the server the same.
  write(frame.append(4, '\0').append(payload));
}

void Line::write(std::string_view bytes) const {
  require(::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes),
          "send");
}

std::size_t Line::read() {
  static std::array<char, 1U << 16U> block;
  const ssize_t size = recv(descriptor_, block.data(), block.size(), 0);
  require(size >= 0, "recv");
  if (size == 0) throw std::runtime_error{"The server hung up."};
  unread_.append(block.data(), static_cast<std::size_t>(size));
  return static_cast<std::size_t>(size);
}

}  // namespace hexhold::bench
