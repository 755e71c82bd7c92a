// Clients that take more than their share: of time, memory, descriptors or attention.

#include <ctime>
#include <future>
#include <thread>

#include "tests/faults/bystanders.hpp"

namespace hexhold::test {
namespace {

using namespace std::literals;

TEST_CASE("a client that never reads is dropped, and its own table plays on too") {
  Bystanders others{{"--no-rate-limits", "--max-queued-bytes", "200000"}};
  const Server& server = others.server;
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest deaf{server, "Cy"};

  // Each answer is a whole state, so they soon fill the sockets' buffers.
  const std::string join = Json{{"type", "join"}, {"room", table.code}}.dump();
  wait_until("it is dropped", [&] {
    for (int sent = 0; sent < 200; ++sent) deaf.socket->send(join);
    others.play_on();
    return contains(server.log(), "does not read");
  });
  while (!deaf.next().is_null()) continue;
  table.play(2);
  others.play_on();
}

TEST_CASE("a client that reads late gets every message, whole and in order, before the close") {
  const Server server{{"--no-rate-limits", "--max-queued-bytes", "100000000"}};
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest late{server, "Cy"};

  // Their answers come to more than the 4 MB that Linux holds for a socket.
  constexpr int joins = 1500;
  for (int sent = 0; sent < joins; ++sent) late.send({{"type", "join"}, {"room", table.code}});
  late.send({{"type", "say"}, {"text", "Done"}});
  late.socket->send_unframed("\x88\x82\0\0\0\0\x03\xe8"sv);  // A close frame with code 1000.
  table[0].expect("chat");

  int states = 0;
  std::size_t bytes = 0;
  while (const auto message = late.socket->receive()) {
    bytes += message->size();
    const std::string type = Json::parse(*message).at("type");
    if (type == "state") ++states;
    if (type == "chat") CHECK(states == joins);
  }
  CHECK(bytes > 5'000'000);
  CHECK(states == joins);
  CHECK(late.socket->close_code() == 1000);
}

TEST_CASE("a silent socket is closed, unless it answers pings") {
  const Server server{{"--idle-timeout", "2", "--request-timeout", "3600"}};
  WebSocket silent{server.port()};
  WebSocket answering{server.port()};

  // `receive` answers three pings and throws at the fourth, which is after twice the idle time.
  CHECK_THROWS_WITH(answering.receive(), "The server said nothing.");
  CHECK_FALSE(silent.receive());
}

TEST_CASE("a request that trickles in is cut off, however steadily it comes") {
  Bystanders others{{"--no-rate-limits", "--request-timeout", "2"}};
  const Words beginnings{
      "GET /",
      "GET / HTTP/1.1\r\nCookie: ",
      "GET /healthz HTTP/1.1\r\n\r\nGET /",
      "GET /ws HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Key: ",
      "GET /healthz HTTP/1.1\r\nContent-Length: 60000\r\n\r\n",
      "GET /healthz HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nea60\r\n",
      "POST /api/uploads HTTP/1.1\r\nContent-Length: 60000\r\n\r\n",
  };
  std::list<RawConnection> silent;
  std::list<RawConnection> slow;
  for (const std::string& beginning : beginnings) {
    silent.emplace_back(others.server.port());
    REQUIRE(slow.emplace_back(others.server.port()).send(beginning));
  }

  // A minute of this stays under every limit on size.
  wait_until("all are cut off", [&] {
    std::this_thread::sleep_for(100ms);
    others.play_on();
    for (RawConnection& connection : slow) connection.send("a");
    slow.remove_if(std::mem_fn(&RawConnection::is_over));
    silent.remove_if(std::mem_fn(&RawConnection::is_over));
    return slow.empty() && silent.empty();
  });
  others.play_on();
}

TEST_CASE_FIXTURE(Bystanders, "no part of a request may be without end") {
  const std::string chunked = "POST /api/uploads HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
  for (const std::string& beginning : {chunked + "1;extension=", chunked + "0\r\nTrailer: "}) {
    CAPTURE(beginning);
    const std::string answer = exchange_bytes(server.port(), beginning + std::string(200'000, 'a'));
    CHECK(answer.starts_with("HTTP/1.1 413"));
    play_on();
  }
}

std::chrono::milliseconds cpu_time(const Process& process) {
  clockid_t clock{};
  timespec time{};
  REQUIRE(clock_getcpuclockid(process.id(), &clock) == 0);
  REQUIRE(clock_gettime(clock, &time) == 0);
  return std::chrono::milliseconds{(time.tv_sec * 1000) + (time.tv_nsec / 1'000'000)};
}

// UBSan opens a pipe to check a virtual call, and reports a false fault when it cannot.
TEST_CASE_FIXTURE(Bystanders, "out of descriptors, it waits calmly and lets newcomers in later" *
                                  doctest::skip(is_program_sanitized())) {
  server.limit_descriptors(64);
  std::list<RawConnection> crowd;
  while (crowd.size() < 80) crowd.emplace_back(server.port());
  wait_until("it is noticed", [&] { return contains(server.log(), "Cannot accept"); });
  auto newcomer = std::async(std::launch::async, [&] { return Guest{server, "Cy"}; });

  const std::string log = server.log();
  const auto cpu_before = cpu_time(server.process());
  CHECK(newcomer.wait_for(1s) == std::future_status::timeout);
  CHECK(cpu_time(server.process()) - cpu_before < 100ms);
  CHECK(server.log() == log);
  play_on();

  crowd.clear();
  CHECK(newcomer.get().hears_nothing());
  CHECK(fetch(server.port(), "/healthz").status == 200);
  play_on();
}

TEST_CASE_FIXTURE(Bystanders, "requests that come all at once each get their turn") {
  const std::string path = "/api/games/" + neighbours.code + "/replay";
  std::list<RawConnection> impatient;
  std::list<std::future<Page>> answers;
  while (answers.size() < 20) {
    impatient.emplace_back(server.port()).send("GET " + path + " HTTP/1.1\r\n\r\n");
    answers.push_back(std::async(std::launch::async, [&] { return fetch(server.port(), path); }));
  }
  impatient.clear();
  play_on();
  for (std::future<Page>& answer : answers) CHECK(answer.get().status == 200);
}

TEST_CASE("a flood of messages is refused, and leaves no trace in the log") {
  Bystanders others{Words{}};
  Table table{others.server, {"Ann", "Bo"}};
  Guest& flooder = table.start()[1];
  std::string message;
  SUBCASE("pings") { message = R"({"type":"ping"})"; }
  SUBCASE("moves out of turn") { message = R"({"type":"move","move":{"type":"roll"}})"; }
  SUBCASE("questions for the database") { message = R"({"type":"list_rooms"})"; }
  SUBCASE("nonsense") { message = "{{{"; }
  const std::string log = others.server.log();

  bool is_refused = false;
  for (int bursts = 0; bursts < 40 && !is_refused; ++bursts) {
    constexpr int burst = 500;
    for (int sent = 0; sent < burst; ++sent) REQUIRE(flooder.socket->send(message));
    others.play_on();
    for (int read = 0; read < burst; ++read)
      is_refused |= flooder.next().value("code", "") == "rate_limited";
  }
  CHECK(is_refused);
  CHECK(others.server.log() == log);

  // The limit is the connection's, so the same table at the same address plays on.
  CHECK(table[0].play(table[0].last.at("default")).at("seq") == 1);
  others.play_on();
}

}  // namespace
}  // namespace hexhold::test
