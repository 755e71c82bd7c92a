#include <doctest/doctest.h>

#include <list>

#include "server/async/concurrency_limiter.hpp"
#include "server/net/proxies.hpp"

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

TEST_CASE("an address has a few requests under way, the next in order, and holds up no other") {
  Loop loop;
  std::list<Turnstile::Turn> held;  // It outlives the turnstile, as a connection may.
  Turnstile turnstile{loop};
  std::size_t begun = 0;
  const auto enter = [&](std::size_t number) {
    return turnstile.enter("192.0.2.1", [&, number](const Turnstile::Turn& turn) {
      CHECK(number == begun++);
      held.push_back(turn);
    });
  };
  const std::size_t places = Turnstile::most_at_once + Turnstile::most_waiting;
  for (std::size_t number = 0; number < places; ++number) REQUIRE(enter(number));
  CHECK_FALSE(enter(places));
  CHECK(begun == Turnstile::most_at_once);

  bool is_other_in = false;
  turnstile.enter("192.0.2.2", [&](const Turnstile::Turn&) { is_other_in = true; });
  CHECK(is_other_in);

  while (!held.empty()) {
    CHECK(held.size() <= Turnstile::most_at_once);
    held.pop_front();
    loop.drain();
  }
  CHECK(enter(places));
  CHECK(begun == places + 1);
}

TEST_CASE("a query's escapes are decoded, and a stray percent sign is kept") {
  const HttpRequest request{.query = "a=Zo%C3%AB+%26&b=100%&c=%zz%4&d="};
  CHECK(request.parameter("a") == "Zoë &");
  CHECK(request.parameter("b") == "100%");
  CHECK(request.parameter("c") == "%zz%4");
  CHECK_FALSE(request.parameter("d"));
}

}  // namespace
}  // namespace hexhold::server
