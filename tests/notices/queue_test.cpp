// The stored queue, and what becomes of channels when their owners change.

#include "storage/tables/notices/queue.hpp"

#include <doctest/doctest.h>

#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "storage/database/migrations.hpp"
#include "storage/tables/games/games.hpp"
#include "storage/tables/games/schedules.hpp"
#include "storage/tables/players/removal.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::storage {
namespace {

using namespace std::chrono_literals;
using DeviceHash = std::array<unsigned char, 32>;

/// Ann and Ben, who are the players 1 and 2, have a running game in room 1.
struct StoredQueue {
  StoredQueue() {
    database.run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = OFF");
    migrate(database, migrations());
    add_player(database, anns_phone, "Ann");
    add_player(database, DeviceHash{2}, "Ben");
    add_room(database, {.code = "CODE", .seats = {{.player = 1}, {.player = 2}}});
    add_game(database, 1, {});
  }

  bool tell_ann() { return queue_notices(database, 1, {.for_players = {{NoticeKind::turn, 1}}}); }
  ChannelOrigins due(UnixMs now = unix_ms_now(), const ChannelOrigins& busy = {}) {
    return choose_due_channels(database, now, busy, 3, 2);
  }

  const DeviceHash anns_phone{1};
  test::TempFolder folder;
  Database database{folder / "hexhold.db", Database::Access::write};
};

TEST_CASE_FIXTURE(StoredQueue, "a notice that comes while its like is being sent is kept") {
  CHECK_FALSE(tell_ann());
  put_channel(database, {.device = anns_phone}, {.url = "https://a/1"});
  CHECK(tell_ann());
  const Batch batch = read_batch(database, 1, unix_ms_now(), unix_ms_now()).value();

  tell_ann();
  tell_ann();
  store_batch_result(database, {.channel = 1, .finished = {batch.stories.at(0).notices.at(0).id}});
  CHECK(count_notices(database) == 1);
}

TEST_CASE_FIXTURE(StoredQueue, "what waits for another try comes after what is due") {
  put_channel(database, {.device = anns_phone}, {.url = "https://a/1"});
  queue_test_notices(database, 1);
  store_batch_result(database, {.channel = 1, .postponed = {{1, unix_ms_now() + 1h, 1}}});
  tell_ann();
  const Batch batch = read_batch(database, 1, unix_ms_now(), unix_ms_now()).value();
  CHECK(batch.stories.at(0).notices.at(0).kind == NoticeKind::turn);
  CHECK_FALSE(batch.stories.at(0).notices.at(0).is_early);
  CHECK(batch.stories.at(1).notices.at(0).is_early);
}

TEST_CASE_FIXTURE(StoredQueue, "a deadline is warned of once, and one that replaces it again") {
  put_channel(database, {.device = anns_phone}, {.url = "https://a/1"});
  const auto give = [&](std::chrono::milliseconds time) {
    put_schedule(database, 1, Schedule{.deadlines = {{.given_ms = time.count(), .due_at = 1}}});
    return find_near_deadlines(database, 1);
  };
  queue_deadline_warning(database, give(24h).at(0));
  CHECK(give(24h).empty());
  CHECK(give(48h).size() == 1);
}

TEST_CASE_FIXTURE(StoredQueue, "saving an address again keeps its queue, and another empties it") {
  put_channel(database, {.device = anns_phone}, {"https://a/1", "en"});
  tell_ann();
  put_channel(database, {.device = anns_phone}, {"https://a/1", "de"});
  const Batch batch = read_batch(database, 1, unix_ms_now(), unix_ms_now()).value();
  CHECK(batch.channel.address.language == "de");

  put_channel(database, {.device = anns_phone}, {"https://a/2", "de"});
  CHECK(count_notices(database) == 0);
}

TEST_CASE_FIXTURE(StoredQueue, "a pause and an end hold for every channel with the address") {
  put_channel(database, {.room = 1}, {.url = "https://a/1"});
  put_channel(database, {.player = 1}, {.url = "https://a/1"});
  const UnixMs later = unix_ms_now() + 1h;
  store_batch_result(database, {.channel = 1, .paused_until = later});
  tell_ann();
  CHECK(due(later - 1ms).empty());
  CHECK(due(later).size() == 1);

  const auto rooms = store_batch_result(database, {.channel = 2, .is_channel_gone = true});
  CHECK(rooms == std::vector<std::string>{"CODE"});
  CHECK(count_notices(database) == 0);
}

TEST_CASE_FIXTURE(StoredQueue, "one origin cannot take every place") {
  for (unsigned char device = 10; const std::string host : {"a", "a", "a", "a", "b", "c"}) {
    const DeviceHash hash{++device};
    const PlayerId player = add_player(database, hash, "Name").id;
    put_channel(database, {.player = player}, {.url = "https://" + host + "/topic"});
    queue_test_notices(database, player);
  }
  const ChannelOrigins hanging{{1, "https://a"}, {2, "https://a"}};
  CHECK(due(unix_ms_now(), hanging) == ChannelOrigins{{5, "https://b"}});
}

TEST_CASE_FIXTURE(StoredQueue, "a league's webhook hears of its games") {
  database.run_script(
      "INSERT INTO leagues (name, invitation) VALUES ('Ours', 'a'), ('Theirs', 'b');"
      "INSERT INTO league_games (room, league) VALUES (1, 1)");
  put_channel(database, {.league = 1}, {.url = "https://a/1"});
  put_channel(database, {.league = 2}, {.url = "https://a/2"});
  queue_notices(database, 1, {.for_groups = {{NoticeKind::started}}});
  CHECK(due() == ChannelOrigins{{1, "https://a"}});
}

TEST_CASE_FIXTURE(StoredQueue, "a merge keeps one ntfy topic, and an erasure none of anything") {
  put_channel(database, {.player = 2}, {.url = "https://a/ben"});
  merge_channels(database, 2, 1);
  put_channel(database, {.player = 2}, {.url = "https://a/other"});
  merge_channels(database, 2, 1);
  CHECK(find_channel_url(database, {.player = 1}) == "https://a/ben");
  CHECK_FALSE(find_channel_url(database, {.player = 2}));

  put_channel(database, {.device = anns_phone}, {.url = "https://a/1"});
  tell_ann();
  CHECK(count_notices(database) == 2);
  erase_player(database, 1, {"Nobody", "normal"});
  CHECK(count_notices(database) == 0);
  CHECK_FALSE(database.query("SELECT 1 FROM channels").next());
}

}  // namespace
}  // namespace hexhold::storage
