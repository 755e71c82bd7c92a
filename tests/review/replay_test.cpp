#include <doctest/doctest.h>

#include "protocol/record/gzip.hpp"
#include "storage/tables/games/move_log.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

std::string as_seat_of(const Guest& guest) { return "replay?as=" + guest.room.at("seat").dump(); }

TEST_CASE("in every game, the replay shows each viewer at each move what they were sent live") {
  const Server server;
  const Reviewer stranger{server};
  for (const std::string& variant : variants()) {
    CAPTURE(variant);
    Table table = table_for(server, variant);
    Guest watcher{server, "Wendy"};
    table.start();
    watcher.join(table.code);
    table.play(60);
    table.catch_up();
    watcher.catch_up();

    check_shown_live(stranger.get(route(table.code, "replay?as=public")), watcher);
    for (const Guest& guest : table.guests)
      check_shown_live(Reviewer{server, guest.token}.get(route(table.code, as_seat_of(guest))),
                       guest);

    bring_to_end(table);
    watcher.catch_up();
    check_shown_live(stranger.get(route(table.code, "replay?as=public")), watcher);
    const std::vector<Json> knowing = views_of(stranger.get(route(table.code, "replay")));
    for (const Guest& guest : table.guests) {
      const Json replay = stranger.get(route(table.code, as_seat_of(guest)));
      check_shown_live(replay, guest);
      const std::size_t seat = guest.room.at("seat");
      for (std::size_t position = 0; const Json& view : views_of(replay))
        REQUIRE(knowing.at(position++).at("hands").at(seat) == view.at("hands").at(seat));
    }
    CHECK(table.replayed_record(server).at("seed") == table[0].room.at("seed"));
  }
}

TEST_CASE("a move that was taken back is not in the replay") {
  const Server server;
  Table table{server, {"Ann", "Bob"}};
  Guest& ann = *table.start().awaited();
  const std::vector<Json> spots = ann.legal("build_settlement");
  ann.play(spots.front());
  ann.order("undo");
  ann.play(spots.back());
  table.play(10);
  table.abandon();

  const Json replay = Reviewer{server}.get(route(table.code, as_seat_of(ann)));
  CHECK(replay["moves"].size() == 12);
  CHECK(replay["moves"][0]["events"][0]["corner"] == spots.back()["corner"]);
  check_shown_live(replay, ann);
  CHECK(table.replayed_record(server)["moves"].size() == 12);
}

TEST_CASE_FIXTURE(Studio, "the all-knowing replay tells what only some were told") {
  const Json& record = bot_game("classic");
  const std::string code = reviewer.upload(record);
  const Json knowing = reviewer.get(route(code, "replay"));
  const Json watching = reviewer.get(route(code, "replay?as=public"));

  int secrets = 0;
  for (std::size_t i = 0; i < record.at("moves").size(); ++i) {
    const Json& move = record.at("moves").at(i);
    if (move.at("type") != "buy_card" && !move.contains("victim")) continue;
    const std::string card = move.at("chance").at(0).dump();
    const char* field = move.contains("victim") ? "\"resource\":" : "\"card\":";
    CHECK(contains(knowing["moves"][i]["events"].dump(), field + card));
    CHECK_FALSE(contains(watching["moves"][i]["events"].dump(), field));
    ++secrets;
  }
  CHECK(secrets > 0);
}

TEST_CASE("no route gives a running game's secrets or seed to anyone") {
  const Server server;
  Table table{server, {"Ann", "Bob", "Cy"}};
  const Guest outsider{server, "Olga"};
  CHECK(Reviewer{server, table[0].token}.page(route(table.code, "replay")).status == 403);
  table.start().play(40);

  std::string all_answers;
  for (const std::string& token : {table[0].token, outsider.token, std::string{}}) {
    const Reviewer asker{server, token};
    const bool is_seated = token == table[0].token;
    for (const std::string part : {"replay?as=all", "replay?as=1", "replay?as=2", "statistics",
                                   "statistics.csv", "analysis", "advice?move=20", "record"}) {
      CAPTURE(part);
      const Page page = asker.page(route(table.code, part));
      CHECK(page.status == 403);
      CHECK(page.body == "That opens when the game is over.\n");
    }
    CHECK(asker.post(route(table.code, "branch?position=20")).status ==
          (token.empty() ? 401 : 403));
    CHECK(asker.page(route(table.code, "replay?as=0")).status == (is_seated ? 200 : 403));
    CHECK_FALSE(contains(asker.page("history").body, table.code));

    const Json replay = asker.get(route(table.code, "replay"));
    CHECK(replay["seed_hash"] == table[0].room["seed_hash"]);
    all_answers += replay.dump();
    for (const Json& view : views_of(replay))
      for (std::size_t seat = 0; seat < 3; ++seat)
        REQUIRE(view["hands"][seat].is_null() == (seat != 0 || !is_seated));
  }

  table[0].order("change_settings", {{"spectators", false}});
  CHECK(Reviewer{server, outsider.token}.page(route(table.code, "replay")).status == 403);
  CHECK(Reviewer{server, table[1].token}.page(route(table.code, "replay")).status == 200);

  table.abandon();
  const Json open = Reviewer{server}.get(route(table.code, "replay"));
  CHECK(open["seed"] == table[0].room["seed"]);
  CHECK_FALSE(contains(all_answers, open["seed"].get<std::string>()));
}

/// Changes a finished game behind the server's back.
void rewrite_move(const Server& server, const std::string& code, std::size_t seq,
                  const std::function<void(storage::LoggedMove&)>& change) {
  storage::Database database{server.data() / "hexhold.db", storage::Database::Access::write};
  const storage::RoomId room = storage::find_room(database, code).value().id;
  std::vector<storage::LoggedMove> moves = storage::read_moves(database, room);
  change(moves.at(seq - 1));
  database.run("DELETE FROM chapters WHERE room = ?", room);
  storage::add_chapters(database, room, moves);
}

TEST_CASE_FIXTURE(Studio,
                  "a game that today's rules would not play that way can still be looked through") {
  const std::string code = reviewer.upload(first_moves(bot_game("classic"), 40));
  const Json replay = reviewer.get(route(code, "replay"));
  const Json statistics = reviewer.get(route(code, "statistics"));

  SUBCASE("a move is illegal now") {
    rewrite_move(server, code, 3,
                 [](storage::LoggedMove& made) { made.move = R"({"seat":1,"type":"end_turn"})"; });
  }
  SUBCASE("an option is gone") { tamper(server, R"(UPDATE rooms SET options = '{"old":true}')"); }
  SUBCASE("it ends otherwise now") {
    tamper(server, "UPDATE games SET last_view = json_set(last_view, '$.hands[0].points', 9)");
  }
  CHECK(reviewer.get(route(code, "replay"))["moves"] == replay["moves"]);
  CHECK(reviewer.get(route(code, "statistics")) == statistics);
  CHECK(reviewer.get(route(code, "record"))["moves"].size() == 40);
  CHECK(reviewer.get("history")["games"].size() == 1);
  CHECK(reviewer.analysis(code)["status"] == "impossible");
  CHECK(reviewer.page(route(code, "advice?move=1")).status == 409);
  CHECK(reviewer.post(route(code, "branch?position=1")).status == 409);
}

TEST_CASE_FIXTURE(Studio, "advice and playing on read no further than their move") {
  const std::string code = reviewer.upload(idle_game(300));
  server.restart();
  const Json advice = reviewer.get(route(code, "advice?move=20"));
  tamper(server, "UPDATE chapters SET moves = zeroblob(900) WHERE last_seq = 300");
  CHECK(reviewer.get(route(code, "advice?move=20")) == advice);
  CHECK(reviewer.post(route(code, "branch?position=256")).status == 200);
  CHECK(reviewer.page(route(code, "advice?move=257")).status == 500);
}

TEST_CASE("a very long game is served as a job, and an ordinary one needs none") {
  const Server server{{"--no-rate-limits", "--max-jobs", "1"}};
  const Guest ann{server, "Ann"};
  const Reviewer reviewer{server, ann.token};
  const std::string ordinary = reviewer.upload(idle_game(20));
  const std::string code = reviewer.upload(idle_game(2001));
  CHECK(reviewer.get(route(code, "statistics"))["points"].size() == 2002);

  REQUIRE(reviewer.get(route(code, "analysis"))["status"] == "working");
  CHECK(reviewer.page(route(code, "record")).status == 429);
  CHECK(reviewer.page(route(ordinary, "record")).status == 200);
  CHECK(reviewer.page(route(code, "advice?move=20")).status == 200);
}

TEST_CASE_FIXTURE(Studio, "a bad request gets a sentence, and a damaged game harms no other") {
  const std::string damaged = reviewer.upload(idle_game(18));
  rewrite_move(server, damaged, 3, [](storage::LoggedMove& made) {
    made.events = "7";
    made.view_change = "{";
  });
  const std::string cut_off = reviewer.upload(idle_game(19));
  tamper(server, "UPDATE chapters SET moves = substr(moves, 1, 99) WHERE room = 2");
  const std::string code = reviewer.upload(idle_game(20));

  for (const std::string part : {"replay", "replay?as=0", "statistics"}) {
    CHECK(reviewer.page(route(damaged, part)).status == 500);
    CHECK(reviewer.page(route(cut_off, part)).status == 500);
  }
  for (const std::string part : {"replay?as=3", "replay?as=-1", "replay?as=me", "advice",
                                 "advice?move=0", "advice?move=21", "advice?move=1.5"}) {
    CAPTURE(part);
    const Page page = reviewer.page(route(code, part));
    CHECK(page.status == 400);
    CHECK(contains(page.body, "must be a whole number from"));
  }
  CHECK(reviewer.page("history?before=99999999999999999999").status == 400);
  CHECK(reviewer.page(route("CCCCCCCC", "replay")).status == 404);
  CHECK(reviewer.page(route(code, "seed")).status == 404);
  CHECK(reviewer.page("uploads").status == 405);
  CHECK(reviewer.post(route(code, "replay")).status == 405);

  const std::string path = "/api/" + route(code, "replay");
  const Page packed = fetch(server.port(), path, {{"Accept-Encoding", "gzip, br"}});
  CHECK(packed.headers.at("Content-Encoding") == "gzip");
  CHECK(protocol::gunzip(packed.body, SIZE_MAX) == fetch(server.port(), path).body);
}

}  // namespace
}  // namespace hexhold::test
