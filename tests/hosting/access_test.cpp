// Who gets in, from where, and at which path.

#include <doctest/doctest.h>

#include <csignal>
#include <sstream>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

Json hello_with(const std::string& password) {
  return {{"type", "hello"}, {"protocol", 1}, {"name", "Ann"}, {"password", password}};
}

Headers forwarded_for(const std::string& hops) { return {{"X-Forwarded-For", hops}}; }

TEST_CASE("only the password or its pass opens the socket and the reviews") {
  Server server{{}, {.environment = {"HEXHOLD_PASSWORD=Sésame ouvre-toi"}}};
  Guest ann{server};
  CHECK(ann.refusal_of({{"type", "hello"}, {"protocol", 1}, {"name", "Ann"}}) == "password_needed");
  for (const char* near : {"Sésame", "sésame ouvre-toi", "Sésame ouvre-toi "})
    CHECK(ann.refusal_of(hello_with(near)) == "wrong_password");
  CHECK(ann.refusal_of({{"type", "create"}, {"variant", "classic"}}) == "hello_first");

  const std::string pass = ann.ask(hello_with("Sésame ouvre-toi"), "welcome").at("pass");
  CHECK_FALSE(contains(ann.transcript, "ouvre"));
  const auto history_with = [&](const std::string& shown) {
    return fetch(server.port(), "/api/history",
                 {{"Authorization", "Bearer " + ann.token}, {"Hexhold-Password", shown}})
        .status;
  };
  CHECK(history_with(pass) == 200);
  CHECK(history_with("") == 403);
  CHECK(history_with(pass.substr(1)) == 403);
  CHECK(fetch(server.port(), "/api/uploads", {}, "POST", "{}").status == 403);
  CHECK(fetch(server.port(), "/healthz").status == 200);
  for (const std::string& secret : Words{"same", pass.substr(1), ann.token})
    CHECK_FALSE(contains(server.log(), secret));

  server.restart();
  CHECK(Guest{server}.ask(hello_with(pass), "welcome").at("pass") == pass);

  const Server elsewhere{{"--password", "Sésame ouvre-toi"}};
  CHECK(Guest{elsewhere}.refusal_of(hello_with(pass)) == "wrong_password");

  server.restart_with({"--password", "another"});
  Json returning = hello_with(pass);
  returning["token"] = ann.token;
  CHECK(Guest{server}.refusal_of(returning) == "wrong_password");
}

TEST_CASE("guessing at the password is cut short, and whoever has the pass still gets in") {
  const Server server{{"--password", "friends", "--max-wrong-passwords", "3"}};
  const std::string pass = Guest{server}.ask(hello_with("friends"), "welcome").at("pass");
  CHECK(Guest{server}.refusal_of(hello_with("a")) == "wrong_password");
  CHECK(Guest{server}.refusal_of(hello_with("b")) == "wrong_password");
  CHECK(fetch(server.port(), "/api/history", {{"Hexhold-Password", "c"}}).status == 403);

  CHECK(Guest{server}.refusal_of(hello_with("friends")) == "rate_limited");
  CHECK(fetch(server.port(), "/api/history", {{"Hexhold-Password", "friends"}}).status == 429);
  CHECK(Guest{server}.ask(hello_with(pass), "welcome").at("name") == "Ann");
}

TEST_CASE("with no password, any that is offered does no harm") {
  const Server server{{}, {.environment = {"HEXHOLD_PASSWORD=", "HEXHOLD_ADMIN_TOKEN="}}};
  CHECK_FALSE(Guest{server}.ask(hello_with("stale"), "welcome").contains("pass"));
}

TEST_CASE("under a base path everything is there, and nothing elsewhere") {
  const Server server{{"--base-path", "games/catan/", "--admin-token", "a-token-of-16-or-more"}};
  CHECK(contains(server.process().out(), "/games/catan\n"));
  for (const char* path : {"/", "/games/catan"}) {
    const Page page = fetch(server.port(), path);
    CHECK(page.status == 302);
    CHECK(page.headers.at("Location") == "/games/catan/");
  }
  const std::map<std::string, unsigned> statuses{{"/games/catan/", 200},
                                                 {"/games/catan/healthz", 200},
                                                 {"/healthz", 200},
                                                 {"/games/catan/api/history", 401},
                                                 {"/api/history", 404},
                                                 {"/games/catan/metrics", 401},
                                                 {"/metrics", 404},
                                                 {"/games/catanx/", 404},
                                                 {"/games/catanhealthz", 404},
                                                 {"/index.html", 404}};
  for (const auto& page : statuses) {
    CAPTURE(page.first);
    CHECK(fetch(server.port(), page.first).status == page.second);
  }
  CHECK(fetch(server.port(), "/games/catan/admin/").headers.at("Location") == "../admin");
  CHECK(WebSocket{server.port()}.status() == 404);
  CHECK(Guest{server, {}, "/games/catan/ws"}.ask(hello_with(""), "welcome").at("name") == "Ann");
  CHECK(run_hexhold({"healthcheck", "--port", std::to_string(server.port())}).exit_code == 0);
}

TEST_CASE("the public address goes to every client, and its pages may connect") {
  const Server server{{"--base-path", "/catan"},
                      {.environment = {"HEXHOLD_PUBLIC_URL=https://games.example.test/"}}};
  CHECK(contains(server.process().out(), "For your friends:  https://games.example.test/catan\n"));
  Guest behind_proxy{server,
                     {{"Origin", "https://games.example.test"}, {"X-Forwarded-For", "192.0.2.1"}},
                     "/catan/ws"};
  CHECK(behind_proxy.ask(hello_with(""), "welcome").at("addresses") ==
        Json::array({"https://games.example.test/catan"}));
}

TEST_CASE("the start says who can get in, and what may keep them out") {
  const Server open{{"--max-connections-per-address", "3"}};
  CHECK(contains(open.process().out(), "There is no password"));
  CHECK(contains(open.process().out(), "set HEXHOLD_PUBLIC_URL"));
  CHECK(contains(open.log(), "With --max-connections-per-address 3 the page may not load"));
  const Server locked{{"--password", "wool"}};
  CHECK(contains(locked.process().out(), "Players need the password"));
  CHECK(locked.log().empty());
}

TEST_CASE("every answer tells the browser to load nothing from elsewhere") {
  const Server server;
  for (const char* path : {"/", "/nowhere", "/api/history", "/healthz"}) {
    const std::string policy = fetch(server.port(), path).headers.at("Content-Security-Policy");
    CHECK(policy.starts_with("default-src 'none'; script-src 'self';"));
    CHECK(contains(policy, "frame-ancestors 'none'"));
    CHECK_FALSE(contains(policy, "unsafe"));
  }
}

TEST_CASE("forwarded addresses count apart only behind a proxy that the host has named") {
  bool is_named = true;
  SUBCASE("named") {}
  SUBCASE("not named") { is_named = false; }
  const Server server{{"--max-wrong-passwords", "1", "--password", "x", "--trusted-proxy",
                       is_named ? "10.0.0.0/8,127.0.0.1" : "10.0.0.0/8"}};
  const auto guess_from = [&](const std::string& hops) {
    return Guest{server, forwarded_for(hops)}.refusal_of(hello_with("y"));
  };
  CHECK(guess_from("192.0.2.1") == "wrong_password");
  CHECK(guess_from("192.0.2.1") == "rate_limited");
  CHECK(guess_from("192.0.2.9, 192.0.2.1") == "rate_limited");
  CHECK(guess_from("192.0.2.2") == (is_named ? "wrong_password" : "rate_limited"));
  CHECK(contains(server.log(), "--trusted-proxy") == !is_named);
}

TEST_CASE("behind a proxy, sockets are counted for each visitor") {
  const Server server{{"--trusted-proxy", "127.0.0.1", "--max-connections-per-address", "1"}};
  const auto status_for = [&](const std::string& visitor) {
    return WebSocket{server.port(), forwarded_for(visitor)}.status();
  };
  auto first = std::make_unique<WebSocket>(server.port(), forwarded_for("2001:db8::1"));
  CHECK(first->status() == 101);
  CHECK(status_for("2001:db8::2") == 429);
  CHECK(status_for("2001:db8:0:1::1") == 101);
  first.reset();
  wait_until("its place is free", [&] { return status_for("2001:db8::2") == 101; });
}

TEST_CASE("the health check fails with no server, and with a full disk") {
  Server server;
  const Launch same_port{.environment = {"HEXHOLD_PORT=" + std::to_string(server.port())}};
  server.set_disk_full(true);
  CHECK(contains(run_hexhold({"healthcheck"}, same_port).err, "503"));
  CHECK(fetch(server.port(), "/healthz").headers.contains("Hexhold-Health"));
  server.set_disk_full(false);
  CHECK(run_hexhold({"healthcheck"}, same_port).exit_code == 0);
  server.kill();
  CHECK(run_hexhold({"healthcheck"}, same_port).exit_code == 1);
}

TEST_CASE("a JSON log is one object a line, and nothing else is printed") {
  const TempFolder parent;
  const std::filesystem::path data = parent / "a \"quoted\"\nname";
  std::filesystem::create_directory(data);
  std::ofstream{data / "backups"} << "in the way";
  Process server{{"serve", "--bind", "127.0.0.1", "--port", "0", "--data", data, "--log-format",
                  "json", "--daily-backups", "1"}};
  wait_until("the backup fails", [&] { return contains(server.err(), "backup failed"); });
  CHECK(server.end_with(SIGTERM) == 0);
  CHECK(server.out().empty());

  std::map<std::string, std::string> by_level;
  std::istringstream lines{server.err()};
  for (std::string line; std::getline(lines, line);) {
    const Json entry = Json::parse(line);
    CHECK(entry.at("time").get<std::string>().ends_with('Z'));
    by_level[entry.at("level")] += entry.at("message");
  }
  CHECK(contains(by_level["info"], "running at http://127.0.0.1:"));
  CHECK(contains(by_level["info"], "There is no password"));
  CHECK(contains(by_level["error"], data.string()));
}

TEST_CASE("a bad setting gets one line that names it, and repeats no secret") {
  const std::vector<Words> cases{
      {"HEXHOLD_ADMIN_TOKEN=hush", "--admin-token"},
      {"HEXHOLD_PASSWORD=hush ", "--password"},
      {"HEXHOLD_PASSWORD=hush-hush-hush-hush", "HEXHOLD_ADMIN_TOKEN=hush-hush-hush-hush",
       "--admin-token"},
      {"HEXHOLD_BASE_PATH=/a/../b", "--base-path"},
      {"HEXHOLD_BASE_PATH=https://example.org/catan", "--base-path"},
      {"HEXHOLD_TRUSTED_PROXY=nginx", "--trusted-proxy"},
      {"HEXHOLD_TRUSTED_PROXY=10.0.0.0/33", "--trusted-proxy"},
      {"HEXHOLD_PASSWORD=hush\xE9", "HEXHOLD_PASSWORD"},
      {"HEXHOLD_PUBLIC_URL=catan.example.org", "--public-url"},
      {"HEXHOLD_PUBLIC_URL=https://a.test/play", "HEXHOLD_BASE_PATH=/catan", "--public-url"},
      {"HEXHOLD_NO_RATE_LIMITS=perhaps", "--no-rate-limits"},
      {"HEXHOLD_LOG_FORMAT=xml", "--log-format"},
      {"HEXHOLD_DAILY_BACKUPS=yes", "--daily-backups"},
      {"HEXHOLD_MAX_ROOMS=0", "--max-rooms"},
      {"HEXHOLD_MAX_MESSAGE_BYTES=-1", "--max-message-bytes"},
      {"HEXHOLD_IDLE_TIMEOUT=nan", "--idle-timeout"}};
  const TempFolder data;
  for (const Words& bad : cases) {
    CAPTURE(bad.front());
    const Finished run =
        run_hexhold({"serve", "--bind", "127.0.0.1", "--port", "0", "--data", data.path()},
                    {.environment = {bad.begin(), bad.end() - 1}});
    CHECK(run.exit_code == 2);
    CHECK(contains(run.err, bad.back()));
    CHECK(run.err.find('\n') == run.err.size() - 1);
    CHECK_FALSE(contains(run.err, "hush"));
  }
  CHECK(std::filesystem::is_empty(data.path()));
}

}  // namespace
}  // namespace hexhold::test
