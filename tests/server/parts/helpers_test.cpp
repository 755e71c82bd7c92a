// The server's small parts, one at a time.

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <set>

#include "protocol/journal/journal.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/core/engine.hpp"
#include "rules/zombies/attack.hpp"
#include "rules/zombies/zombies.hpp"
#include "server/http/assets.hpp"
#include "server/identity/room_code.hpp"
#include "server/limits.hpp"
#include "server/net/addresses.hpp"
#include "server/refusal.hpp"
#include "server/rooms/match/bot_driver.hpp"
#include "server/rooms/match/seed_stream.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::server {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

std::string header_of(const HttpResponse& response, const std::string& name) {
  return std::string{HttpRequest{.headers = response.headers}.header(name)};
}

TEST_CASE("a code is read however it was typed or pasted") {
  for (const char* typed : {"CFH234XY", "cfh234xy", " cfh2 34xy\n", "CFH2-34XY", "CFH2\u201334XY",
                            "http://192.168.0.7:8080/#/room/CFH234XY",
                            "https://a.test/room/b/#/room/cfh2%2034xy?from=chat"})
    CHECK(read_room_code(typed) == "CFH234XY");
  for (const char* typed : {"", "CFH234X", "CFH234XYY", "CFH234X0", "http://a.test/#/room/"})
    CHECK_FALSE(read_room_code(typed));

  std::set<std::string> codes;
  for (int i = 0; i < 20; ++i) codes.insert(read_room_code(new_room_code()).value_or(""));
  CHECK(codes.size() == 20);
}

TEST_CASE("luck is the ChaCha20 stream of the seed and the move's number") {
  // The published keystream for a key and a nonce of zeros, into its second block.
  SeedStream zeros{{}, 0};
  std::array<std::uint32_t, 17> words{};
  std::ranges::generate(words, [&] { return zeros.next(); });
  CHECK(words[0] == 0xade0b876);
  CHECK(words[1] == 0x903df1a0);
  CHECK(words[16] == 0xbee7079f);

  CHECK(SeedStream{{}, 1}.next() == 0xd6df3fef);
  CHECK(SeedStream{{1}, 0}.next() != words[0]);
}

TEST_CASE("a bot that throws or cheats makes the default move") {
  const Match match{storage::Room{.variant = "classic", .options = "{}", .seats = {{}, {}}}};
  const State& state = match.state();
  const Seat bot{0};
  const auto choice = [&](const std::function<Move()>& choose) {
    return checked_choice(state, bot, {bot}, choose).value_or(SeatMove{}).move;
  };
  const Move fallback = default_move(state, bot).value_or(Move{});
  const Moves legal = legal_moves(state, bot);
  const Move other = legal.front() == fallback ? legal.back() : legal.front();
  CHECK(choice([&] { return other; }) == other);
  CHECK(choice([]() -> Move { throw std::logic_error{"lost"}; }) == fallback);

  State later = state;
  SeedStream luck{{}, 0};
  Chance chance{luck};
  apply_legal(later, bot, other, chance);
  CHECK(choice([&] { return legal_moves(later, bot).front(); }) == fallback);
}

TEST_CASE("a batch goes on after a move that reveals nothing, and after no other") {
  const auto prepare = [](const test::Scene& game, const Move& first, const Move& second) {
    const Match match{{game.state.setup},
                      storage::SavedGame{.snapshot = protocol::write_snapshot(game.state)}};
    const std::array<SeatMove, 2> moves{{{test::red, first}, {test::red, second}}};
    return match.prepare(moves, {});
  };
  test::Scene game{classic::game()};
  game.cards(test::red, {Card::monopoly}).hand(test::blue, {.ore = 4});
  const char* const refusal = "Those moves cannot be made in one go.";
  CHECK_THROWS_WITH(prepare(game, classic::Roll{}, classic::EndTurn{}), refusal);
  game.roll_nothing(test::red);
  CHECK_THROWS_WITH(
      prepare(game, classic::PlayMonopoly{Good::ore}, classic::TradeBank{{.ore = 4}, {.wool = 1}}),
      refusal);

  test::Scene outbreak{zombies::game()};
  outbreak.settlement(test::red, "0,0,N").hand(test::red, {.wool = 3});
  outbreak.set([](Play& play) { play.then(zombies::PayDamage{test::red, 2}); });
  const zombies::PayDamageCard wool{Good::wool};
  CHECK(prepare(outbreak, wool, wool).back().state->players.front().hand == Goods{.wool = 1});
}

TEST_CASE("a bot waits for a person whose offer it has accepted, but answers offers first") {
  const Seat bot{0};
  const Seat other_bot{1};
  const Seat person{2};
  State state;
  const auto offer_waited_for = [&] { return offer_to_wait_for(state, bot, {person}); };
  state.offers.push_back({.number = 3, .maker = other_bot, .to = {bot}, .accepted = {bot}});
  state.offers.push_back({.number = 4, .maker = person, .to = {bot}, .declined = {bot}});
  CHECK(offer_waited_for() == -1);
  state.offers.push_back({.number = 5, .maker = person, .to = {bot}, .accepted = {bot}});
  CHECK(offer_waited_for() == 5);
  state.offers.push_back({.number = 6, .maker = person, .to = {bot}});
  CHECK(offer_waited_for() == -1);
}

TEST_CASE("a bot waits for a person's answer to its offer, even if another bot would take it") {
  const Seat bot{0};
  const Seat other_bot{1};
  const Seat person{2};
  const auto offer_waited_for = [&](Seats accepted, Seats declined) {
    State state;
    state.offers.push_back({.number = 3,
                            .maker = bot,
                            .to = {other_bot, person},
                            .accepted = accepted,
                            .declined = declined});
    return offer_to_wait_for(state, bot, {person});
  };
  CHECK(offer_waited_for({}, {other_bot}) == 3);
  CHECK(offer_waited_for({other_bot}, {}) == 3);
  CHECK(offer_waited_for({person}, {}) == -1);
  CHECK(offer_waited_for({}, {other_bot, person}) == -1);
}

TEST_CASE("a rate allows its burst, and then one for each interval, to each address") {
  RateLimiter rate{{.burst = 2, .interval = 10s}, true};
  const Clock::time_point now = Clock::time_point{} + 1h;
  CHECK(rate.try_take("a", now));
  CHECK(rate.try_take("a", now));
  CHECK_FALSE(rate.try_take("a", now + 9s));
  CHECK(rate.try_take("b", now + 9s));
  CHECK(rate.try_take("a", now + 10s));
  CHECK_FALSE(rate.try_take("a", now + 10s));
}

TEST_CASE("an allowance that is overdrawn runs up no debt") {
  RateLimiter rate{{.burst = 2, .interval = 10s}, true};
  const Clock::time_point now = Clock::time_point{} + 1h;
  for (int tries = 0; tries < 100; ++tries) rate.take("a", now);
  CHECK_FALSE(rate.has_token("a", now + 9s));
  CHECK(rate.has_token("a", now + 10s));
}

TEST_CASE("addresses") {
  for (const char* host : {"localhost", "LOCALHOST:80", "127.0.0.1:8080", "[::1]:8080"})
    CHECK(is_loopback_host(host));
  for (const char* host : {"", "localhost.a.test", "127.0.0.1.a.test", "192.168.0.7:8080", "["})
    CHECK_FALSE(is_loopback_host(host));

  CHECK(local_url("", 8080) == "http://localhost:8080");
  CHECK(local_url("::1", 80) == "http://[::1]:80");
  CHECK(network_urls("127.0.0.1", 80).empty());
  CHECK(network_urls("192.168.0.7", 80) == Words{"http://192.168.0.7:80"});

  CHECK(is_trusted_origin("https://a.test", "A.test:443", {}));
  CHECK_FALSE(is_trusted_origin("http://a.test:81", "a.test", {}));
  CHECK_FALSE(is_trusted_origin("http://a.test.b.test", "a.test", {}));
}

TEST_CASE("the client's files are served with their types, cached and compressed") {
  const std::array<Asset, 2> assets{{{"/admin.html", "hash1", "page", "small page"},
                                     {"/assets/app-x1.js", "hash2", "script", ""}}};
  const auto get = [&](const char* path, const char* header = "", const char* value = "") {
    return serve_asset(assets, {.path = path, .headers = {{header, value}}});
  };
  const char* const page = "/admin.html";
  CHECK(get(page).bytes() == "page");
  CHECK(header_of(get(page), "Content-Type") == "text/html; charset=utf-8");
  CHECK(header_of(get(page), "Cache-Control") == "no-cache");
  CHECK(get(page, "if-none-match", header_of(get(page), "ETag").c_str()).status ==
        Status::not_modified);
  CHECK(get(page, "If-None-Match", "W/\"old\"").status == Status::ok);

  const HttpResponse zipped = get(page, "Accept-Encoding", "deflate, gzip, br;q=0");
  CHECK(zipped.bytes() == "small page");
  CHECK(header_of(zipped, "Content-Encoding") == "gzip");
  CHECK(get(page, "Accept-Encoding", "gzip;q=0").bytes() == "page");

  const HttpResponse script = get("/assets/app-x1.js", "Accept-Encoding", "gzip");
  CHECK(script.bytes() == "script");
  CHECK(header_of(script, "Content-Type").starts_with("text/javascript"));
  CHECK(header_of(script, "Cache-Control").ends_with("immutable"));
}

TEST_CASE("the players' page gets its tags, and an ETag that changes with them") {
  const std::array<Asset, 1> assets{{{"/index.html", "hash", "<head></head>", ""}}};
  const HttpResponse first = serve_page(assets, {}, "<a>");
  CHECK(first.bytes() == "<head><a></head>");
  CHECK(header_of(first, "Cache-Control") == "no-cache");

  const HttpRequest again{.headers = {{"If-None-Match", header_of(first, "ETag")}}};
  CHECK(serve_page(assets, again, "<a>").status == Status::not_modified);
  CHECK(serve_page(assets, again, "<b>").status == Status::ok);
  CHECK(serve_page({}, {}, "").bytes().find("without its web client") != std::string::npos);
}

}  // namespace
}  // namespace hexhold::server
