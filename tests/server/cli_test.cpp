#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

void check_one_line(const Finished& run, int exit_code, const std::string& part) {
  CAPTURE(run.err);
  CHECK(run.exit_code == exit_code);
  CHECK(contains(run.err, part));
  CHECK(std::ranges::count(run.err, '\n') == 1);
}

Finished serve(const std::string& port, const std::string& data) {
  return run_hexhold({"serve", "--bind", "127.0.0.1", "--port", port, "--data", data});
}

/// The result of a few short games, without the one figure that varies.
Json simulate(const Words& more) {
  Words arguments{"simulate", "--variant", "classic", "--json", "--option", "points_to_win=5"};
  arguments.insert(arguments.end(), more.begin(), more.end());
  const Finished run = run_hexhold(arguments);
  REQUIRE_MESSAGE(run.exit_code == 0, run.err);
  Json result = Json::parse(run.out);
  CHECK(result.erase("cpu_seconds") == 1);
  return result;
}

TEST_CASE("the program says what it is") {
  CHECK(run_hexhold({"--version"}).out.starts_with("hexhold "));
  CHECK(contains(run_hexhold({"serve", "--help"}).out, "HEXHOLD_BOT_DELAY"));
  CHECK(Json::parse(run_hexhold({"schema"}).out).contains("$schema"));
  CHECK(run_hexhold({}).exit_code == 2);
  check_one_line(run_hexhold({"dance"}), 2, "dance");
}

TEST_CASE("a server that cannot start says why in one line") {
  const Server running;
  const TempFolder folder;
  std::ofstream{folder / "file"} << "not a folder";
  check_one_line(serve(std::to_string(running.port()), folder.path()), 1, "already in use");
  check_one_line(serve("0", running.data().path()), 1, "Another hexhold");
  check_one_line(serve("0", folder / "file/data"), 1, "Cannot write to the data folder");
  check_one_line(serve("70000", folder.path()), 2, "--port");
  check_one_line(run_hexhold({"serve", "--bind", "here", "--data", folder.path()}), 2,
                 "not an IP address");
  check_one_line(run_hexhold({"serve", "--bind", "127.0.0.1", "--data", folder.path()},
                             {.environment = {"HEXHOLD_BOT_DELAY=soon"}}),
                 2, "--bot-delay");
}

TEST_CASE("a bad variable stops only its own command, and a flag wins over it") {
  const Server server{{"--bot-delay", "0"}, {.environment = {"HEXHOLD_BOT_DELAY=soon"}}};
  const TempFolder folder;
  const Launch bad{.environment = {"HEXHOLD_PASSWORD=wool ", "HEXHOLD_PORT=none",
                                   "HEXHOLD_DATA=" + server.data().path().string()}};
  CHECK(run_hexhold({"backup", folder / "copy.db"}, bad).exit_code == 0);
  CHECK(run_hexhold({"schema"}, bad).exit_code == 0);
  CHECK(run_hexhold({"serve", "--help"}, bad).exit_code == 0);
  check_one_line(run_hexhold({"healthcheck"}, bad), 2, "HEXHOLD_PORT");
}

TEST_CASE("settings come from the environment too, and a signal stops the server politely") {
  int signal = SIGTERM;
  SUBCASE("SIGTERM") {}
  SUBCASE("SIGINT") { signal = SIGINT; }
  const TempFolder data;
  Process server{
      {"serve"},
      {.environment = {"HEXHOLD_BIND=127.0.0.1", "HEXHOLD_PORT=0", "HEXHOLD_NO_RATE_LIMITS=1",
                       "HEXHOLD_DATA=" + data.path().string()}}};
  WebSocket socket{port_of(server)};
  CHECK(std::filesystem::exists(data / "hexhold.db"));
  socket.send(R"({"type":"ping"})");
  REQUIRE(socket.receive());

  CHECK(server.end_with(signal) == 0);
  CHECK_FALSE(socket.receive());
  CHECK(socket.close_code() == 1001);
}

TEST_CASE("simulate gives the same games for the same seed") {
  const Json first = simulate({"--players", "3", "--games", "2", "--seed", "5"});
  CHECK(first["games"] == 2);
  CHECK(first["finished"] == 2);
  CHECK(first["wins"].size() == 3);
  CHECK(first["endings"].front() == 2);
  CHECK(simulate({"--players", "3", "--games", "2", "--seed", "5"}) == first);
  CHECK(simulate({"--players", "3", "--games", "2", "--seed", "6"}) != first);
  CHECK(simulate({"--bots", "normal,random", "--max-turns", "2", "--check"})["finished"] == 0);
}

TEST_CASE("simulate counts wins by seat, and the points of a game's own") {
  // The bots change seats after each game, so the better one wins once from each.
  const Json duel = simulate({"--bots", "normal,random", "--games", "2", "--seed", "5"});
  CHECK(duel["wins"] == Json{2, 0});
  CHECK(duel["wins_by_seat"] == Json{1, 1});
  CHECK(duel["mean_other_points"] == 0);

  const Finished voyage = run_hexhold(
      {"simulate", "--variant", "seafarers", "--bots", "normal,normal", "--games", "1", "--json"});
  CHECK(Json::parse(voyage.out)["mean_other_points"] >= 1);
}

TEST_CASE("simulate refuses a bad setting") {
  check_one_line(run_hexhold({"simulate", "--variant", "chess"}), 2, "chess");
  check_one_line(run_hexhold({"simulate", "--bots", "genius,random"}), 2, "genius");
  check_one_line(run_hexhold({"simulate", "--players", "3", "--bots", "random"}), 2, "--bots");
  check_one_line(run_hexhold({"simulate", "--option", "cheat=1"}), 2, "cheat");
  check_one_line(run_hexhold({"simulate", "--games", "-1"}), 2, "--games");
}

TEST_CASE("replay tells a sound record from an illegal one and from no record") {
  const TempFolder folder;
  const Json result = simulate({"--players", "2", "--records", folder.path()});
  const std::string file = std::filesystem::directory_iterator { folder.path() } -> path();
  Json record = Json::parse(read_file(file));
  REQUIRE(record["moves"].size() == result["moves"]);

  const Finished summary = run_hexhold({"replay", file});
  CHECK(summary.exit_code == 0);
  CHECK(contains(summary.out, ", won"));

  const Finished trace = run_hexhold({"replay", "-", "--trace"}, {.input = record.dump()});
  CHECK(std::ranges::count(trace.out, '\n') == result["moves"]);
  const Json first = Json::parse(trace.out.substr(0, trace.out.find('\n')));
  CHECK(first["move"] == 0);
  CHECK(first["points"] == Json{1, 0});

  record["moves"][2] = record["moves"][0];
  check_one_line(run_hexhold({"replay", "-"}, {.input = record.dump()}), 1, "move 2");
  record.erase("board");
  check_one_line(run_hexhold({"replay", "-"}, {.input = record.dump()}), 2, "board");
  check_one_line(run_hexhold({"replay", folder / "missing.json"}), 2, "missing.json");
}

TEST_CASE("suggest gives a move that a record can go on with, and none to a seat without one") {
  const TempFolder folder;
  simulate({"--players", "3", "--bots", "normal,normal,normal", "--records", folder.path()});
  Json record = Json::parse(read_file(folder / "000000.json"));
  record["moves"].erase(record["moves"].begin() + 2, record["moves"].end());
  const auto suggest = [&](const std::string& seat, const std::string& level) {
    return run_hexhold({"suggest", "-", "--seat", seat, "--level", level},
                       {.input = record.dump()});
  };

  for (const std::string level : {"random", "easy", "normal", "hard", "expert"}) {
    Json longer = record;
    longer["moves"].push_back(Json::parse(suggest("1", level).out));
    CHECK(longer["moves"][2]["type"] == "build_settlement");
    CHECK(run_hexhold({"replay", "-"}, {.input = longer.dump()}).exit_code == 0);
  }
  check_one_line(suggest("0", "hard"), 1, "no move to make");
  check_one_line(suggest("3", "hard"), 2, "no seat 3");
  check_one_line(suggest("1", "godlike"), 2, "godlike");
}

}  // namespace
}  // namespace hexhold::test
