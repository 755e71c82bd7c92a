#include <doctest/doctest.h>

#include "server/net/proxies.hpp"
#include "server/net/public_url.hpp"

namespace hexhold::server {
namespace {

using Words = std::vector<std::string>;

std::string visitor(const std::string& peer, const Words& forwarded) {
  HttpRequest request{.peer = {peer}};
  for (const std::string& hops : forwarded) request.headers.emplace_back("x-forwarded-for", hops);
  return Proxies{Words{"127.0.0.1", "10.1.2.3/16", "fd00::/8"}}.visitor_of(request);
}

TEST_CASE("a visitor is the last hop that is no proxy of ours") {
  CHECK(visitor("192.0.2.1", {"192.0.2.2"}) == "192.0.2.1");
  CHECK(visitor("10.2.0.1", {"192.0.2.2"}) == "10.2.0.1");
  CHECK(visitor("127.0.0.1", {}) == "127.0.0.1");
  CHECK(visitor("127.0.0.1", {"192.0.2.9, 192.0.2.2"}) == "192.0.2.2");
  CHECK(visitor("127.0.0.1", {"192.0.2.9", "192.0.2.2"}) == "192.0.2.2");
  CHECK(visitor("fd12::1", {"192.0.2.9,192.0.2.2, 10.1.9.9"}) == "192.0.2.2");
  CHECK(visitor("127.0.0.1", {"192.0.2.2:4711"}) == "192.0.2.2");
  CHECK(visitor("127.0.0.1", {"[2001:DB8::1]:4711"}) == "2001:db8::1");
  CHECK(visitor("127.0.0.1", {"::ffff:192.0.2.2"}) == "192.0.2.2");
  CHECK(visitor("127.0.0.1", {"192.0.2.9, unknown"}) == "127.0.0.1");
}

TEST_CASE("a query's escapes are decoded, and a stray percent sign is kept") {
  const HttpRequest request{.query = "a=Zo%C3%AB+%26&b=100%&c=%zz%4&d="};
  CHECK(request.parameter("a") == "Zoë &");
  CHECK(request.parameter("b") == "100%");
  CHECK(request.parameter("c") == "%zz%4");
  CHECK_FALSE(request.parameter("d"));
}

TEST_CASE("a query may have unescaped text, empty parts and repeated names") {
  const HttpRequest request{.query = "&flag&a=&a=Zoë|[x]=y&a=2&=z&b=one%0D%0Atwo&"};
  CHECK(request.parameter("a") == "Zoë|[x]=y");
  CHECK(request.parameter("b") == "one\r\ntwo");
  CHECK_FALSE(request.parameter("flag"));
  CHECK_FALSE(HttpRequest{}.parameter("a"));
}

TEST_CASE("a public address is written as a browser would write it") {
  const auto tidy = [](const char* text) {
    const auto url = read_public_url(text);
    return url ? url->origin + " " + url->path : "refused";
  };
  CHECK(tidy("HTTPS://Catan.Example.org:443/") == "https://catan.example.org ");
  CHECK(tidy("http://192.168.1.5:8080/Games//catan/") == "http://192.168.1.5:8080 /Games/catan");
  CHECK(tidy("http://[FD00::1]:443") == "http://[fd00::1]:443 ");
  for (const char* bad :
       {"", "catan.example.org", "192.168.1.5:8080", "ftp://a.test", "javascript:alert(1)",
        "http://", "http://a.test:0", "http://a.test:65536", "http://ann:wool@a.test",
        "http://a.test/?a", "http://a.test/#/", "http://a.test/a b"}) {
    CAPTURE(bad);
    CHECK(tidy(bad) == "refused");
  }
}

TEST_CASE("a date is written as HTTP has it") {
  CHECK(http_date(784'111'777) == "Sun, 06 Nov 1994 08:49:37 GMT");
}

}  // namespace
}  // namespace hexhold::server
