#include "server/async/jobs.hpp"

#include <doctest/doctest.h>
#include <sys/resource.h>

#include <atomic>
#include <nlohmann/json.hpp>
#include <thread>

#include "protocol/record/record.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/core/engine.hpp"
#include "server/http/review/analysis_jobs.hpp"
#include "server/review/upload.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "server/rooms/registry.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::server {
namespace {

/// A server with no sockets, which allows one job.
struct OneJobServer {
  ~OneJobServer() { services.finish(); }

  void run_until(const std::function<bool()>& condition) {
    while (!condition()) {
      std::this_thread::sleep_for(std::chrono::milliseconds{1});
      services.loop.drain();
    }
  }

  template <class Result>
  std::shared_ptr<std::optional<Try<Result>>> begin(Continuation<Result> request) {
    auto outcome = std::make_shared<std::optional<Try<Result>>>();
    services.dispatcher.run<Result>(std::move(request),
                                    [outcome](Try<Result> ended) { *outcome = std::move(ended); });
    return outcome;
  }

  template <class Result>
  Result await(Continuation<Result> request) {
    const auto outcome = begin(std::move(request));
    run_until([&] { return outcome->has_value(); });
    return outcome->value().get();
  }

  /// Stores a game in which every seat does the least that it can, and returns its code.
  std::string store_game(int moves) {
    SeededRandom luck{1};
    const Setup setup = protocol::read_setup("classic", 2, "{}");
    protocol::Record record{setup, {"Ann", "Bob"}, setup.game->deal(setup, luck)};
    for (State state = start(setup, record.board); std::ssize(record.moves) < moves;) {
      const Seat seat = waiting(state).front();
      const Move move = default_move(state, seat).value();
      Chance chance{luck};
      apply_legal(state, seat, move, chance);
      record.moves.push_back({seat, move, chance.draws()});
    }
    const UploadedGame game = prepare_upload(protocol::write_record(record), {.moves = moves}, {});
    return await<std::string>(OnWriter{[&](storage::Database& database) {
      const std::string code = add_new_room(database, game.room);
      storage::add_upload(database, storage::find_room(database, code).value().id,
                          storage::add_player(database, game.upload.digest, "Ann").id, game.upload);
      return std::string{code};
    }});
  }

  nlohmann::json ask(AnalysisJobs& analyses, const std::string& code) {
    return nlohmann::json::parse(
        await(analyses.get(std::make_shared<const HttpRequest>(), code)).bytes());
  }

  void wait_for_jobs() {
    run_until([this] { return !services.jobs.is_full(); });
  }

  test::TempFolder folder;
  Services services{{.data = folder.path().string(), .max = {.jobs = 1}}};
  PlayableGames playable;
};

constexpr const char* cancelled = "That was stopped before it was done. Try again.";

TEST_CASE_FIXTURE(OneJobServer,
                  "a job holds up no request, keeps its place, and can be cancelled") {
  const std::stop_source waiter;
  std::atomic<bool> has_begun = false;
  const auto endless = [&](const std::stop_token& stop) -> Done {
    for (has_begun = true;; std::this_thread::yield()) throw_if_cancelled(stop);
  };
  const auto outcome =
      begin<Done>(InBackground{services.jobs.start("GAME", waiter.get_token()), endless});
  run_until([&] { return has_begun.load(); });

  const RoomRegistry rooms{services};
  rooms.refresh({.ended = {"OTHER"}, .changed = {"GAME"}});
  CHECK(await<int>(OnWorker{[] { return 1; }}) == 1);
  CHECK_THROWS_WITH(services.jobs.start(), "The server is busy. Wait a moment and try again.");
  CHECK_FALSE(outcome->has_value());

  SUBCASE("when nobody waits for it") { waiter.request_stop(); }
  SUBCASE("when its game is deleted") { rooms.refresh({.ended = {"GAME"}}); }
  SUBCASE("when the server stops") { services.finish(); }
  run_until([&] { return outcome->has_value(); });
  CHECK_THROWS_WITH(outcome->value().get(), cancelled);
  CHECK_FALSE(services.jobs.is_full());
}

TEST_CASE_FIXTURE(OneJobServer, "a job has a lower priority, and does not begin once cancelled") {
  const auto niceness = [](const std::stop_token&) { return getpriority(PRIO_PROCESS, 0); };
  const int own = niceness({});
  const auto job = services.jobs.start();
  CHECK(await<int>(InBackground{job, niceness}) == std::min(own + 5, 19));
  CHECK(niceness({}) == own);

  job->cancel();
  CHECK_THROWS_WITH(await<int>(InBackground{job, niceness}), cancelled);
}

TEST_CASE_FIXTURE(OneJobServer, "an analysis stops when nobody asks for it") {
  AnalysisJobs analyses{services, playable, /*patience=*/{}};
  const std::string code = store_game(40);
  for (int request = 0; request < 2; ++request) {
    CHECK(ask(analyses, code)["status"] == "working");
    wait_for_jobs();
  }
}

TEST_CASE_FIXTURE(OneJobServer,
                  "an analysis waits for a free place, and resumes where it stopped") {
  AnalysisJobs analyses{services, playable, /*patience=*/std::chrono::hours{1}};
  const std::string long_game = store_game(1000);
  const std::string short_game = store_game(12);
  run_until([&] { return ask(analyses, long_game)["percent"] > 0; });
  CHECK(ask(analyses, short_game)["status"] == "working");

  services.jobs.cancel_about(long_game);
  wait_for_jobs();
  CHECK(ask(analyses, short_game) == nlohmann::json::parse(R"(
    {"status": "working", "percent": 0, "team": false, "chances": [], "swings": []})"));
  run_until([&] { return ask(analyses, short_game)["status"] == "done"; });
  wait_for_jobs();
  const nlohmann::json resumed = ask(analyses, long_game);
  CHECK(resumed["status"] == "working");
  CHECK(resumed["percent"] > 0);
  services.finish();  // The job that it has started refers to `analyses`.
}

}  // namespace
}  // namespace hexhold::server
