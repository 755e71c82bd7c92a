#include <doctest/doctest.h>

#include <utility>

#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

/// Mounts a small file system on the data folder, where only the server sees it.
const Launch on_small_disk{.wrapper = {"unshare", "--map-root-user", "--mount", "sh", "-ec", R"(
    for word; do
      [ "$previous" != --data ] || mount -t tmpfs -o size=32m tmpfs "$word"
      previous=$word
    done
    exec "$@")",
                                       "sh"}};

/// Many containers allow no user namespaces.
bool can_mount() {
  const TempFolder folder;
  try {
    return run_hexhold({"serve", "--data", folder.path(), "--help"}, on_small_disk).exit_code == 0;
  } catch (const std::system_error&) {
    return false;
  }
}

/// People in one room, bots in another and a timer in a third.
class FullDisk {
 public:
  explicit FullDisk(Launch launch = {})
      : server{{"--no-rate-limits", "--bot-delay", "200", "--timer-scale", "0.005"},
               std::move(launch)} {
    people_.start().play(2);
    bots_.start()[0].play({{"type", "resign"}});
    timed_[0].order("change_settings", {{"timer", "fast"}});
    timed_.start();
  }

  void check_refusals() {
    // SQLite writes over its old log before it needs more room.
    Json answer;
    wait_until("a move is refused", [&] {
      mover_ = people_.awaited();
      move_ = Guest::message_for(mover_->last.at("default"));
      answer = mover_->settle(move_);
      return answer.at("type") == "error";
    });
    CHECK(answer.at("code") == "storage_failed");
    CHECK(answer.at("id") == move_.at("id"));
    CHECK(contains(answer.at("message").get<std::string>(), "could not save"));
    wait_until("it is unhealthy", [&] { return fetch(server.port(), "/healthz").status == 503; });
    wait_until("bots and timer have failed", [&] {
      return contains(server.log(), "Room 2 cannot go on") &&
             contains(server.log(), "Room 3 cannot go on");
    });

    // Nobody heard of the move, and whoever comes back finds the one before it.
    for (Guest& guest : people_.guests) CHECK(guest.hears_nothing());
    const int seq = mover_->seq;
    const Json view = mover_->view;
    mover_->reconnect(server);
    mover_->join(people_.code);
    CHECK(mover_->seq == seq);
    CHECK(mover_->view == view);
    CHECK(fetch(server.port(), "/").status == 200);

    // Anyone may ask after its health, as often as they like.
    const std::size_t logged = server.log().size();
    for (int asked = 0; asked < 20; ++asked) CHECK(fetch(server.port(), "/healthz").status == 503);
    CHECK_FALSE(contains(server.log().substr(logged), "cannot be written"));
    bots_.catch_up();
    timed_.catch_up();
  }

  void check_recovery() {
    // Nobody asks for these.
    CHECK_FALSE(bots_[0].expect("update").contains("timed_out"));
    CHECK(timed_[0].expect("update").contains("timed_out"));

    wait_until("it is healthy", [&] { return fetch(server.port(), "/healthz").status == 200; });
    const int seq = mover_->seq;
    CHECK(mover_->settle(move_).at("seq") == seq + 1);
    bring_to_end(people_);
    CHECK(people_.replayed_record(server).at("moves").size() == mover_->seq);
  }

  Server server;

 private:
  Table people_{server, {"Ann", "Bo"}};
  Table bots_{server, {"Cy"}, {"random", "random"}};
  Table timed_{server, {"Di", "Ed"}};
  Guest* mover_ = nullptr;
  Json move_;
};

TEST_CASE("on a full disk every room waits at its last stored move, and goes on by itself") {
  if (!can_mount()) {
    MESSAGE("No file system can be mounted here, so only the limit on file sizes is tested.");
    return;
  }
  FullDisk trial{on_small_disk};
  const std::string filler = "/proc/" + std::to_string(trial.server.process().id()) + "/root" +
                             (trial.server.data() / "filler").string();
  const std::string megabyte(1U << 20U, 'x');
  std::ofstream file{filler};
  for (int written = 0; written < 33; ++written) file << megabyte;
  REQUIRE(file.bad());
  file.close();

  trial.check_refusals();
  CHECK(contains(trial.server.log(), "disk is full"));
  std::filesystem::remove(filler);
  trial.check_recovery();
}

TEST_CASE("a limit on the size of files is borne as a full disk is") {
  FullDisk trial;
  trial.server.limit_file_size(32'768);  // Enough for the text of its log.
  trial.check_refusals();
  trial.server.limit_file_size(RLIM_INFINITY);
  trial.check_recovery();
}

}  // namespace
}  // namespace hexhold::test
