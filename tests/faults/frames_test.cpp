// WebSocket frames that no browser would send, byte by byte as RFC 6455 lays them out.

#include "tests/faults/bystanders.hpp"

namespace hexhold::test {
namespace {

using namespace std::string_literals;

constexpr unsigned final_bit = 0x80, reserved_bit = 0x40;
constexpr unsigned continuation = 0, text = 1, reserved_opcode = 3, closing = 8, ping = 9;
constexpr int protocol_error = 1002, bad_payload = 1007, too_big = 1009;

/// Its mask is zero, which leaves the payload as it is. That must be under 126 bytes.
std::string frame(unsigned kind, const std::string& payload) {
  return std::string{static_cast<char>(kind), static_cast<char>(0x80U | payload.size())} +
         "\0\0\0\0"s + payload;
}

struct Broken {
  std::string what, bytes;
  int close_code;
};

TEST_CASE_FIXTURE(Bystanders, "a broken frame ends its own connection, and says why") {
  const std::vector<Broken> cases{
      {"noise", std::string(14, '\xff'), protocol_error},
      {"no mask", "\x81\x02{}", protocol_error},
      {"a reserved bit", frame(final_bit | reserved_bit | text, "{}"), protocol_error},
      {"a reserved opcode", frame(final_bit | reserved_opcode, "{}"), protocol_error},
      {"an end with no beginning", frame(final_bit | continuation, "{}"), protocol_error},
      {"a message inside a message", frame(text, "{") + frame(text, "{"), protocol_error},
      {"a ping in pieces", frame(ping, "a"), protocol_error},
      {"a long ping", "\x89\xfe\x01\x00\0\0\0\0"s + std::string(256, 'a'), protocol_error},
      {"a padded length", "\x81\xfe\x00\x02\0\0\0\0{}"s, protocol_error},
      {"half a close code", frame(final_bit | closing, "\x03"), protocol_error},
      {"a length of exabytes", "\x81\xff\x7f\xff\xff\xff\xff\xff\xff\xff\0\0\0\0"s, too_big},
      {"invalid UTF-8", frame(final_bit | text, "\"\xc3\x28\""), bad_payload},
      {"an end inside a character", frame(final_bit | text, "\"\xf0\x9f"), bad_payload},
  };
  Table table{server, {"Ann", "Bo"}};
  Guest& ann = table.start()[0];
  for (const Broken& broken : cases) {
    CAPTURE(broken.what);
    ann.socket->send_unframed(broken.bytes);
    while (!ann.next().is_null()) continue;
    CHECK(ann.socket->close_code() == broken.close_code);
    play_on();

    ann.reconnect(server);
    CHECK(ann.join(table.code).at("seat") == 0);
  }
  CHECK(ann.play(ann.last.at("default")).at("seq") == 1);
}

TEST_CASE_FIXTURE(Bystanders, "a message without end is cut off") {
  Guest rogue{server, "Cy"};
  const std::string piece(100'000, ' ');
  for (int sent = 0; sent < 100 && rogue.socket->send_fragment(piece, false);) ++sent;
  CHECK(rogue.next().is_null());
  play_on();
}

TEST_CASE_FIXTURE(Bystanders, "a message may come in any pieces, and holds up nobody meanwhile") {
  Table table{server, {"Ann", "Bo"}};
  Guest& ann = table.start()[0];
  Json move = Guest::message_for(ann.last.at("default"));
  move["id"] = "🎲";

  std::string bytes = frame(text, "");
  for (const char byte : move.dump())
    bytes += frame(continuation, {byte}) + frame(final_bit | ping, "");
  for (const char byte : bytes) REQUIRE(ann.socket->send_unframed({&byte, 1}));
  play_on();
  table[1].order("say", {{"text", "Well?"}});
  CHECK(table[1].seq == 0);

  SUBCASE("its end makes the move") {
    ann.socket->send_unframed(frame(final_bit | continuation, ""));
    ann.expect("chat");
    CHECK(ann.expect("update").at("ack") == "🎲");
  }
  SUBCASE("without its end there is no move") {
    ann.socket->send_unframed("\x80");
    ann.hang_up();
    table[1].await_room([](const Json& room) { return room["seats"][0]["connected"] == false; });
    table[1].join(table.code);
    CHECK(table[1].seq == 0);
  }
  play_on();
}

}  // namespace
}  // namespace hexhold::test
