// Players, spectators and strangers who try what is not theirs.

#include "tests/faults/bystanders.hpp"

namespace hexhold::test {
namespace {

const std::string admin_token = "correct-horse-battery";

/// Ann is host, and the first to move. Bo has a seat, and Cy watches.
struct Intrusion : Bystanders {
  Intrusion() : Bystanders{{"--no-rate-limits", "--admin-token", admin_token}} {
    cy.join(table.code);
  }

  /// All that the host can see of the room.
  Json seen_afresh() {
    const Json room = ann.join(table.code);
    return {room, ann.last};
  }

  void start() {
    table.start();
    cy.expect("state");
  }

  Page ask_as(const std::string& token, const std::string& path,
              const std::string& method = "GET") const {
    const Headers proof{{"Authorization", "Bearer " + token}};
    return fetch(server.port(), path, token.empty() ? Headers{} : proof, method);
  }

  Table table{server, {"Ann", "Bo"}};
  Guest& ann = table[0];
  Guest& bo = table[1];
  Guest cy{server, "Cy"};
};

TEST_CASE_FIXTURE(Intrusion, "nobody but the host has the host's powers") {
  SUBCASE("in the lobby") {}
  SUBCASE("in the game") { start(); }
  const std::vector<Json> powers{
      {{"type", "start"}},
      {{"type", "configure"}, {"variant", "zombies"}, {"seats", 4}, {"options", Json::object()}},
      {{"type", "add_bot"}, {"level", "hard"}},
      {{"type", "clear_seat"}, {"seat", 0}},
      {{"type", "order_seats"}, {"order", {1, 0}}},
      {{"type", "shuffle_seats"}},
      {{"type", "redeal"}},
      {{"type", "make_host"}, {"seat", 1}},
      {{"type", "change_settings"}, {"timer", "fast"}},
      {{"type", "change_settings"}, {"undo", false}},
      {{"type", "change_settings"}, {"spectators", false}},
      {{"type", "answer_seat"}, {"watcher", cy.room.at("watcher")}, {"agree", true}},
  };
  // The host of one room is nobody in the next.
  Guest rival{server, "Ann"};
  rival.ask({{"type", "create"}, {"variant", "classic"}}, "room");
  rival.order("join", {{"room", table.code}});
  Guest stranger{server, "Di"};
  const Json before = seen_afresh();

  for (Json power : powers) {
    CAPTURE(power.dump());
    power["room"] = table.code;
    for (Guest* guest : {&bo, &cy, &rival}) CHECK(guest->refusal_of(power) == "not_host");
    CHECK(stranger.refusal_of(power) == "not_in_room");
  }
  CHECK(seen_afresh() == before);
  play_on();
}

TEST_CASE_FIXTURE(Intrusion, "nobody moves for another's seat, or takes it") {
  start();
  ann.play(ann.last.at("default"));
  REQUIRE(ann.last.at("can_undo") == true);
  const Json road = ann.last.at("default");
  const Json before = seen_afresh();

  const auto refusals = [&](const std::string& type, const Json& fields) {
    return Words{bo.refusal_of(type, fields), cy.refusal_of(type, fields)};
  };
  CHECK(refusals("move", {{"move", road}}) == Words{"illegal_move", "not_seated"});
  CHECK(refusals("move", {{"move", road}, {"seat", 0}}) == Words{"illegal_move", "not_seated"});
  CHECK(refusals("move_batch", {{"moves", Json::array({road})}}) ==
        Words{"illegal_move", "not_seated"});
  CHECK(refusals("move", {{"move", {{"type", "resign"}, {"seat", 0}}}}) ==
        Words{"bad_message", "not_seated"});
  CHECK(refusals("move", {{"move", {{"type", "abandon"}}}}) == Words{"needs_vote", "not_seated"});
  CHECK(refusals("undo", {{"seat", 0}}) == Words{"cannot_undo", "not_seated"});
  CHECK(refusals("hand_to_bot", {{"seat", 0}}) == Words{"not_away", "not_seated"});
  CHECK(refusals("ask_seat", {{"seat", 0}}) == Words{"seated", "seat_taken"});
  CHECK(refusals("hello", {{"protocol", 1}, {"name", "Ann"}}) == Words(2, "hello_again"));
  CHECK(seen_afresh() == before);

  // Nor while she is gone, by her name or by a token that is nearly hers.
  ann.hang_up();
  Guest namesake{server};
  namesake.ask({{"type", "hello"}, {"protocol", 1}, {"name", "Ann"}, {"token", ann.token + "0"}},
               "welcome");
  CHECK(namesake.join(table.code).at("seat") == nullptr);
  CHECK(namesake.refusal_of("move", {{"move", road}}) == "not_seated");
  ann.reconnect(server);
  ann.join(table.code);
  CHECK(ann.play(road).at("seq") == 2);
  play_on();
}

TEST_CASE_FIXTURE(Intrusion, "nobody sees another's hand or the dice to come while a game runs") {
  start();
  const std::string game = "/api/games/" + table.code + "/";
  for (const std::string& token : {bo.token, cy.token, std::string{}}) {
    for (const char* part : {"replay?as=0", "replay?as=all", "record", "statistics",
                             "statistics.csv", "analysis", "advice?move=1"}) {
      CAPTURE(std::string{part});
      CHECK(ask_as(token, game + part).status == 403);
    }
    CHECK(ask_as(token, game + "branch?position=0", "POST").status == (token.empty() ? 401 : 403));
    CHECK_FALSE(Json::parse(ask_as(token, game + "replay").body).contains("seed"));
  }
  for (Guest* guest : {&bo, &cy}) {
    guest->catch_up();
    CHECK(guest->view.at("hands").at(0) == nullptr);
    CHECK_FALSE(contains(guest->transcript, ann.token));
    CHECK_FALSE(contains(guest->transcript, "\"seed\""));
  }
  play_on();
}

TEST_CASE_FIXTURE(Intrusion, "no admin route opens to anything but the admin's token") {
  start();
  const std::string room = "/api/admin/rooms/" + table.code;
  const std::vector<std::pair<std::string, std::string>> routes{
      {"GET", "/metrics"},
      {"GET", "/api/admin/summary"},
      {"GET", "/api/admin/rooms"},
      {"GET", "/api/admin/players"},
      {"GET", "/api/admin/backup"},
      {"POST", room + "/close"},
      {"DELETE", "/api/admin/players/" + cy.room.at("watcher").dump()},
      {"DELETE", room},
  };
  const Words tokens{"",
                     ann.token,
                     bo.token,
                     cy.token,
                     admin_token.substr(0, admin_token.size() - 1),
                     admin_token + "y",
                     "CORRECT-HORSE-BATTERY"};
  const Json before = seen_afresh();
  for (const auto& route : routes) {
    const auto& [method, path] = route;
    CAPTURE(route.second);
    for (const std::string& token : tokens) CHECK(ask_as(token, path, method).status == 401);
  }
  CHECK(seen_afresh() == before);
  CHECK_FALSE(contains(server.log(), ann.token));
  play_on();

  // They are the real routes.
  for (const auto& [method, path] : routes)
    CHECK(ask_as(admin_token, path, method).status == (method == "GET" ? 200 : 204));
  play_on();
}

TEST_CASE("no path leads out of the site") {
  Bystanders others;
  const Server& server = others.server;
  std::ofstream{server.data() / "diary.txt"} << "Dear diary";
  const std::string file = server.data() / "diary.txt";

  const auto climbing = [&](const std::string& step) {
    std::string path;
    for (int level = 0; level < 12; ++level) path += step;
    return path + file.substr(1);
  };
  Words escapes{file,
                file.substr(1),
                "hexhold.db",
                "data/hexhold.db",
                "..",
                "index.html%00.png",
                "../healthz",
                "../api/admin/backup",
                "%c0%ae%c0%ae/index.html"};
  for (const char* step : {"../", "..\\", "%2e%2e/", "..%2f", "%252e%252e%252f", "....//"})
    escapes.push_back(climbing(step));

  for (const std::string folder : {"/", "/assets/", "/api/games/"}) {
    for (const std::string& escape : escapes) {
      CAPTURE(folder + escape);
      const Page page = fetch(server.port(), folder + escape);
      CHECK(page.status == 404);
      CHECK_FALSE(contains(page.body, "Dear diary"));
    }
  }
  others.play_on();
}

}  // namespace
}  // namespace hexhold::test
