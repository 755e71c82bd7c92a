#include <doctest/doctest.h>

#include "tests/server/support/program.hpp"
#include "tests/server/support/wire.hpp"

namespace hexhold::test {
namespace {

TEST_CASE("one port serves the page, the health check and the socket") {
  const Server server;
  const Page page = fetch(server.port(), "/?from=chat");
  CHECK(page.status == 200);
  CHECK(contains(page.body, "hexhold"));
  CHECK(page.headers.at("X-Content-Type-Options") == "nosniff");

  const Page head = fetch(server.port(), "/", {}, "HEAD");
  CHECK(head.headers.at("Content-Length") == std::to_string(page.body.size()));
  CHECK(fetch(server.port(), "/healthz").status == 200);
  CHECK(WebSocket{server.port()}.status() == 101);
}

TEST_CASE("whatever else is asked for is refused") {
  const Server server;
  for (const std::string path : {"/nowhere", "/../hexhold.db", "/assets/../../hexhold.db",
                                 "/api/games/record", "/api/games/CCCCCCCC/record"}) {
    CAPTURE(path);
    CHECK(fetch(server.port(), path).status == 404);
  }
  CHECK(fetch(server.port(), "/", {}, "POST").status == 405);
  const Page plain_request = fetch(server.port(), "/ws");
  CHECK(plain_request.status == 426);
  CHECK(plain_request.headers.at("Upgrade") == "websocket");
  CHECK(plain_request.headers.at("Connection") == "upgrade");
  CHECK(fetch(server.port(), "/admin/").status == 404);
  CHECK(WebSocket{server.port(), {}, "/other"}.status() != 101);
}

TEST_CASE("a request that is broken or too large gets an answer") {
  const Server server;
  const auto status_line = [&](const std::string& bytes) {
    return exchange_bytes(server.port(), bytes).substr(0, 12);
  };
  CHECK(status_line("\x16\x03\x01 not HTTP\r\n\r\n") == "HTTP/1.1 400");
  CHECK(status_line("GET / HTTP/1.1\r\nCookie: " + std::string(40'000, 'x') + "\r\n\r\n") ==
        "HTTP/1.1 431");
  CHECK(status_line("POST / HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n") == "HTTP/1.1 413");
}

TEST_CASE("a client that asks before it sends a body is told to go on, or refused at once") {
  const Server server;
  const auto ask = [&](const std::string& length, const std::string& body) {
    return exchange_bytes(server.port(),
                          "POST /api/uploads HTTP/1.1\r\nExpect: 100-Continue\r\n"
                          "Connection: close\r\nContent-Length: " +
                              length + "\r\n\r\n" + body);
  };
  CHECK(ask("2", "{}").starts_with("HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 401"));
  CHECK(ask("999999999", "").starts_with("HTTP/1.1 413"));
}

TEST_CASE("every answer is dated, whatever form its request had") {
  const Server server;
  const std::map<std::string, std::string> statuses{
      {"GET /healthz HTTP/1.0\r\nConnection: keep-alive", "200"},
      {"GET http://a.test/healthz HTTP/1.1\r\nConnection: close", "200"},
      {"nonsense", "400"},
      {"GET /ws HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
       "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 8",
       "426"}};
  for (const auto& request : statuses) {
    const std::string answer = exchange_bytes(server.port(), request.first + "\r\n\r\n");
    CAPTURE(answer);
    CHECK(answer.starts_with("HTTP/1.1 " + request.second));
    CHECK(contains(answer, "\r\nDate: "));
    CHECK(contains(answer, "\r\nUpgrade: websocket") == (request.second == "426"));
  }
}

TEST_CASE("a connection serves one request after another") {
  const Server server;
  const std::string answers = exchange_bytes(
      server.port(),
      "GET /healthz HTTP/1.1\r\n\r\nGET /nowhere HTTP/1.1\r\nConnection: close\r\n\r\n");
  CHECK(answers.starts_with("HTTP/1.1 200"));
  CHECK(contains(answers, "HTTP/1.1 404"));
}

TEST_CASE("only our own pages, and those of allowed sites, may open a socket") {
  const Server server{{"--allow-origin", "https://games.example.test"}};
  const auto opens_from = [&](const std::string& origin) {
    return WebSocket{server.port(), {{"Origin", origin}}}.status() == 101;
  };
  CHECK(opens_from("http://127.0.0.1:" + std::to_string(server.port())));
  CHECK(opens_from("https://games.example.test"));
  CHECK_FALSE(opens_from("https://other.example.test"));
  CHECK_FALSE(opens_from("null"));
}

}  // namespace
}  // namespace hexhold::test
