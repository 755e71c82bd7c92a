#include <doctest/doctest.h>

#include "protocol/journal/stored_view.hpp"
#include "storage/database/migrations.hpp"
#include "tests/archive/archive.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

constexpr std::size_t first_released_format = 2;

std::string unpacked(std::size_t format, const std::string& extension) {
  const std::filesystem::path file = database_archive(format, extension);
  REQUIRE_MESSAGE(std::filesystem::exists(file),
                  "A new format needs its archive: run make_archive.");
  return read_gzipped(file);
}

void restore(Server& server, const std::string& database) {
  server.kill();
  for (const char* file : {"hexhold.db-wal", "hexhold.db-shm"})
    std::filesystem::remove(server.data() / file);
  std::ofstream{server.data() / "hexhold.db", std::ios::binary} << database;
  server.restart();
}

/// Each seat's replay ends on the view that it had when the archive was made.
void check_replays(const Server& server, const Json& game) {
  for (int seat = 0; const Json& player : game.at("seats")) {
    const Reviewer reviewer{server, player.at("token")};
    const Json replay = reviewer.get(route(game.at("code"), "replay?as=" + std::to_string(seat++)));
    Json view = replay.at("view");
    for (const Json& move : replay.at("moves")) protocol::apply_patch(view, move.at("patch"));
    CHECK(view == player.at("view"));
  }
}

/// Today's rules, with luck from the record's seed, must lead to the end that was stored.
void check_record_plays(const std::string& record, const Json& last_view) {
  REQUIRE(Json::parse(record).contains("seed"));
  const Finished replay = run_hexhold({"replay", "-"}, {.input = record});
  REQUIRE_MESSAGE(replay.exit_code == 0, replay.err);
  CHECK(contains(replay.out, "The board and all luck came from the seed"));

  const std::string reason = last_view.at("outcome").at("reason");
  CHECK(contains(replay.out, "over (" + reason + ")"));
  const Json& points = last_view.at("hands").at(0).at("points");
  CHECK(contains(replay.out, R"(seat 0 "Ann": )" + points.dump() + " points"));
}

/// A game keeps the revision of the rules that it started under.
void check_revision(const Server& server, const Json& game, int revision) {
  const Json record = Reviewer{server}.get(route(game.at("code"), "record"));
  CHECK(record.value("rules", 1) == revision);
}

void check_finished(const Server& server, const Json& game) {
  const std::string code = game.at("code");
  const Json& first = game.at("seats").at(0);
  const Reviewer reviewer{server, first.at("token")};
  CHECK(reviewer.get("history").at("games").at(0).at("view") == first.at("view"));
  CHECK(reviewer.get(route(code, "statistics")).at("points").back().at(0) ==
        first.at("view").at("hands").at(0).at("points"));
  CHECK(reviewer.get(route(code, "record")).at("variant") == game.at("variant"));
  check_record_plays(reviewer.page(route(code, "record")).body, first.at("view"));
}

void check_resumes(const Server& server, const Json& game, int revision) {
  Table table = table_for(server, game.at("variant"));
  table.code = game.at("code");
  for (std::size_t seat = 0; Guest & guest : table.guests) {
    const Json& player = game.at("seats").at(seat++);
    guest.token = player.at("token");
    guest.reconnect(server);
    CHECK(guest.join(table.code).at("rules") == revision);
    // A later version may add to a view, but must keep all that was in it.
    for (const Json& change : Json::diff(player.at("view"), guest.view))
      CHECK_MESSAGE(change.at("op") == "add", change);
  }
  const int resumed_at = table[0].seq;
  table.play(10);
  CHECK(table[0].seq > resumed_at);

  // The old moves and the new must make one legal game, with all its luck from one seed.
  bring_to_end(table);
  check_record_plays(Reviewer{server}.page(route(table.code, "record")).body, table[0].view);
}

/// A stored map is still its author's, and a game can be opened on it.
void check_map(const Server& server, const Json& map) {
  const Reviewer reviewer{server, map.at("token")};
  const std::string path = "own-maps/" + map.at("id").get<std::string>();
  CHECK(reviewer.get(path + "/file") == map.at("file"));
  CHECK(reviewer.get(path).at("is_mine") == true);
  const Json create{{"variant", "cities_knights"}, {"own_map", {{"id", map.at("id")}}}};
  CHECK(Guest{server, "Ed"}.order("create", create).contains("own_map"));
}

TEST_CASE("the games in a database of each released format can be reviewed and resumed") {
  for (auto format = first_released_format; format <= storage::migrations().size(); ++format) {
    CAPTURE(format);
    const Json manifest = Json::parse(unpacked(format, ".json.gz"));
    const int revision = format == first_released_format ? 1 : 2;
    Server server;
    restore(server, unpacked(format, ".db.gz"));

    for (const std::string kind : {"finished", "running"}) {
      REQUIRE(manifest.at(kind).size() >= 6);
      for (const Json& game : manifest.at(kind)) {
        INFO(kind, " ", game.at("variant"));
        check_replays(server, game);
        if (kind == "finished")
          check_finished(server, game);
        else
          check_resumes(server, game, revision);
        check_revision(server, game, revision);
      }
    }
    for (const Json& map : manifest.value("maps", Json::array())) check_map(server, map);
    if (format > first_released_format) {
      const Json& game = manifest.at("taken_over");
      const Json replay = Reviewer{server}.get(route(game.at("code"), "replay"));
      CHECK(replay.at("game").at("seat_history") == game.at("seat_history"));
    }
  }
}

}  // namespace
}  // namespace hexhold::test
