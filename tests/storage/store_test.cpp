#include "storage/store.hpp"

#include <doctest/doctest.h>

#include <array>
#include <future>
#include <mutex>
#include <string>
#include <vector>

#include "storage/database/migrations.hpp"
#include "storage/files/backup.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::storage {
namespace {

using test::TempFolder;
using Lines = std::vector<std::string>;

/// Stands in for the server's loop.
class Inbox {
 public:
  Deliver deliver() {
    return [this](std::function<void()> task) {
      const std::scoped_lock lock{mutex_};
      tasks_.push_back(std::move(task));
    };
  }

  void run_all() {
    std::unique_lock lock{mutex_};
    const auto tasks = std::exchange(tasks_, {});
    lock.unlock();
    for (const auto& task : tasks) task();
  }

 private:
  std::mutex mutex_;
  std::vector<std::function<void()>> tasks_;
};

void run_at_once(const std::function<void()>& task) { task(); }

void must_not_fail(const std::string& reason) { FAIL_CHECK(reason); }

std::string value_of(Database& database, Sql sql) {
  Query row = database.query(sql);
  return row.next() ? row.text(0) : "no row";
}

std::string why_not_opened(const std::filesystem::path& folder) {
  try {
    const Store store{folder, run_at_once};
    return "it opened";
  } catch (const Error& error) {
    return error.what();
  }
}

void add_note(Database& database, const std::string& note) {
  database.run_script("CREATE TABLE IF NOT EXISTS notes (note TEXT)");
  database.run("INSERT INTO notes VALUES (?)", note);
}

TEST_CASE("the first start creates a private folder and a synced, write-ahead database") {
  const TempFolder parent;
  Store store{parent / "new/data", run_at_once};
  Lines settings;
  store.write(
      [](Database& database) {
        return Lines{value_of(database, "PRAGMA journal_mode"),
                     value_of(database, "PRAGMA synchronous"),
                     value_of(database, "PRAGMA user_version")};
      },
      [&](Lines found) { settings = std::move(found); }, must_not_fail);
  store.stop();

  CHECK(settings == Lines{"wal", "2", std::to_string(migrations().size())});
  CHECK(std::filesystem::status(parent / "new/data").permissions() ==
        std::filesystem::perms::owner_all);
}

TEST_CASE("a write is reported only once another connection can see it") {
  const TempFolder folder;
  Store store{folder.path(), run_at_once};
  std::string seen;
  store.write([](Database& database) { add_note(database, "kept"); },
              [&] {
                Database other{folder / "hexhold.db", Database::Access::read};
                seen = value_of(other, "SELECT note FROM notes");
              },
              must_not_fail);
  store.stop();
  CHECK(seen == "kept");
}

TEST_CASE("a job that fails leaves nothing, and spares the others in its batch") {
  const TempFolder folder;
  Inbox inbox;
  Store store{folder.path(), inbox.deliver()};
  Lines reports;
  for (const std::string note : {"a", "bad", "c"})
    store.write(
        [note](Database& database) {
          add_note(database, note);
          if (note == "bad") database.run("INSERT INTO nowhere VALUES (1)");
        },
        [&, note] { reports.push_back(note); },
        [&](const std::string& reason) { reports.push_back(reason); });
  store.stop();
  inbox.run_all();

  CHECK(reports == Lines{"a", "no such table: nowhere", "c"});
  Database database{folder / "hexhold.db", Database::Access::read};
  CHECK(value_of(database, "SELECT group_concat(note) FROM notes") == "a,c");
}

TEST_CASE("writes that are submitted in one go share a transaction") {
  const TempFolder folder;
  Inbox inbox;
  Store store{folder.path(), inbox.deliver()};
  std::string committed;
  store.write([](Database& database) { database.run("INSERT INTO players (name) VALUES ('Ann')"); },
              [] {}, must_not_fail);
  store.write(
      [&](Database&) {
        Database other{folder / "hexhold.db", Database::Access::read};
        committed = value_of(other, "SELECT count(*) FROM players");
      },
      [] {}, must_not_fail);
  inbox.run_all();
  store.stop();
  CHECK(committed == "0");
}

TEST_CASE("a report that throws keeps no other of its batch from being made") {
  const TempFolder folder;
  Inbox inbox;
  Store store{folder.path(), inbox.deliver()};
  Lines reports;
  store.write(probe, [&] { reports.emplace_back("first"); }, must_not_fail);
  store.write(probe, [] { throw Error{"a fault"}; }, must_not_fail);
  store.write(probe, [&] { reports.emplace_back("last"); }, must_not_fail);
  store.stop();

  CHECK_THROWS_WITH(inbox.run_all(), "a fault");
  inbox.run_all();
  CHECK(reports == Lines{"first", "last"});
}

TEST_CASE("a read does not wait for a write, and does not see it before its commit") {
  const TempFolder folder;
  Store store{folder.path(), run_at_once};
  std::promise<void> written;
  std::promise<std::string> read;
  const std::shared_future<std::string> count = read.get_future();
  store.write(
      [&](Database& database) {
        database.run("INSERT INTO players (name) VALUES ('Ann')");
        written.set_value();
        count.wait();
      },
      [] {}, must_not_fail);
  written.get_future().wait();
  store.read([](Database& database) { return value_of(database, "SELECT count(*) FROM players"); },
             [&](const std::string& found) { read.set_value(found); },
             [&](const std::string& reason) { read.set_value(reason); });
  store.stop();
  CHECK(count.get() == "0");
}

/// Waits until the write is on disk.
void write_now(Store& store, const std::function<void(Database&)>& work) {
  const auto done = std::make_shared<std::promise<std::string>>();
  std::future<std::string> report = done->get_future();
  store.write(
      work, [done] { done->set_value("stored"); },
      [done](const std::string& reason) { done->set_value(reason); });
  REQUIRE(report.get() == "stored");
}

/// Keeps the write-ahead log in use, as a backup does.
struct LongRead {
  explicit LongRead(const TempFolder& folder)
      : database{folder / "hexhold.db", Database::Access::read} {
    value_of(database, "SELECT count(*) FROM players");
  }

  Database database;
  Transaction transaction{database};
};

TEST_CASE("what is erased leaves the database's files, once no reader needs it") {
  const TempFolder folder;
  Store store{folder.path(), run_at_once};
  const auto is_on_disk = [&] {
    const std::string bytes =
        test::read_file(folder / "hexhold.db") + test::read_file(folder / "hexhold.db-wal");
    return bytes.find("Quentin") != std::string::npos;
  };
  const auto erase = [](Database& database) {
    database.run("DELETE FROM notes");
    database.empty_log_after_commit();
  };
  write_now(store, [](Database& database) {
    for (int i = 0; i < 2000; ++i) add_note(database, "Quentin was here");
  });
  REQUIRE(is_on_disk());

  SUBCASE("at once") { write_now(store, erase); }
  SUBCASE("with the first write after a long read") {
    {
      const LongRead backup{folder};
      write_now(store, erase);
      CHECK(is_on_disk());
    }
    write_now(store, probe);
  }
  CHECK_FALSE(is_on_disk());
}

TEST_CASE("a log that grew during a long read shrinks again") {
  const TempFolder folder;
  Store store{folder.path(), run_at_once};
  const auto log_size = [&] { return std::filesystem::file_size(folder / "hexhold.db-wal"); };
  {
    const LongRead backup{folder};
    write_now(store, [](Database& database) { add_note(database, std::string(12'000'000, 'x')); });
  }
  REQUIRE(log_size() > 12'000'000);
  for (int i = 0; i < 2; ++i) write_now(store, probe);
  CHECK(log_size() < 9'000'000);
}

TEST_CASE("a backup that is cancelled stops, and leaves no file") {
  const TempFolder folder;
  Store store{folder.path(), run_at_once};
  write_now(store, [](Database& database) {
    for (int i = 0; i < 2000; ++i) add_note(database, "a note");
  });
  const std::stop_source stop;
  stop.request_stop();
  CHECK_THROWS_WITH_AS(back_up_daily(folder.path(), 1, stop.get_token()),
                       doctest::Contains("interrupted"), Error);
  CHECK(std::filesystem::is_empty(backups_folder(folder.path())));
  CHECK(back_up_daily(folder.path(), 1));
}

TEST_CASE("work that comes after the stop fails") {
  const TempFolder folder;
  Store store{folder.path(), run_at_once};
  store.stop();
  std::string report;
  store.write(
      probe, [&] { report = "stored"; }, [&](const std::string& reason) { report = reason; });
  CHECK(report == "the server is stopping");
}

TEST_CASE("a second store is refused until the first has closed") {
  const TempFolder folder;
  {
    const Store first{folder.path(), run_at_once};
    CHECK(why_not_opened(folder.path()).starts_with("Another hexhold is using the data folder"));
  }
  CHECK(why_not_opened(folder.path()) == "it opened");
}

TEST_CASE("a file that is not ours to change is refused untouched") {
  const TempFolder folder;
  const auto file = folder / "hexhold.db";
  std::string expected;
  SUBCASE("from a newer version") {
    Database{file, Database::Access::write}.run_script("PRAGMA user_version = 9999");
    expected = "a newer hexhold wrote it";
  }
  SUBCASE("another program's") {
    Database{file, Database::Access::write}.run_script("CREATE TABLE recipes (name)");
    expected = "it is not a hexhold database";
  }
  SUBCASE("no database at all") {
    std::ofstream{file} << std::string(5000, 'x');
    expected = "file is not a database";
  }
  const std::string before = test::read_file(file);
  CHECK(why_not_opened(folder.path()).find(expected) != std::string::npos);
  CHECK(test::read_file(file) == before);
}

TEST_CASE("migrations run once each, in order, and a broken one leaves the version before it") {
  const TempFolder folder;
  Database database{folder / "test.db", Database::Access::write};
  constexpr auto scripts = std::to_array<std::string_view>({
      "CREATE TABLE steps (step TEXT); INSERT INTO steps VALUES ('one')",
      "INSERT INTO steps VALUES ('two')",
      "INSERT INTO steps VALUES ('three'); INSERT INTO nowhere VALUES (1)",
  });
  migrate(database, Migrations{scripts}.first(1));
  CHECK_THROWS_AS(migrate(database, scripts), Error);

  CHECK(value_of(database, "SELECT group_concat(step) FROM steps") == "one,two");
  CHECK(value_of(database, "PRAGMA user_version") == "2");
}

}  // namespace
}  // namespace hexhold::storage
