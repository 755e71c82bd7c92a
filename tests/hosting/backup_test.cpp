#include <doctest/doctest.h>

#include <future>
#include <set>

#include "storage/database/migrations.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

namespace fs = std::filesystem;
using storage::Database;
using Names = std::set<std::string>;

Names names_in(const fs::path& folder) {
  Names names;
  for (const auto& entry : fs::directory_iterator{folder}) names.insert(entry.path().filename());
  return names;
}

Finished run_on(const Server& server, const std::string& command, const std::string& file) {
  return run_hexhold({command, "--data", server.data().path(), file});
}

void check_refused(const Finished& run, const std::string& part) {
  CAPTURE(run.err);
  CHECK(run.exit_code == 1);
  CHECK(contains(run.err, part));
  CHECK(run.err.find('\n') == run.err.size() - 1);
}

struct Vault {
  Vault() { table.start().play(4); }

  Server server;
  Table table{server, {"Ann", "Bo"}};
  TempFolder elsewhere;
  fs::path file = elsewhere / "copy.db";
};

TEST_CASE_FIXTURE(Vault, "a backup taken during play restores on another machine, and plays on") {
  auto backup = std::async(std::launch::async, [&] { return run_on(server, "backup", file); });
  while (backup.wait_for(std::chrono::seconds{0}) != std::future_status::ready && table[0].seq < 60)
    table.play(1);
  REQUIRE(backup.get().exit_code == 0);
  CHECK(names_in(elsewhere.path()) == Names{"copy.db"});
  CHECK((fs::status(file).permissions() & fs::perms::others_read) == fs::perms::none);

  Server other;
  other.kill();
  fs::remove_all(other.data().path());
  REQUIRE(run_on(other, "restore", file).exit_code == 0);
  table.restart(other);
  CHECK(table[0].seq >= 4);
  table.play(5);
  table.abandon();
  CHECK(table.replayed_record(other).at("moves").size() == table[0].seq);
}

TEST_CASE_FIXTURE(Vault, "restoring keeps the old database, with the moves in its log") {
  const Launch same_data{.environment = {"HEXHOLD_DATA=" + server.data().path().string()}};
  std::ofstream{file, std::ios::binary} << run_hexhold({"backup", "-"}, same_data).out;
  table.play(3);
  check_refused(run_on(server, "restore", file), "Another hexhold");

  server.kill();
  REQUIRE(run_on(server, "restore", file).exit_code == 0);
  table.restart(server);
  CHECK(table[0].seq == 4);

  server.kill();
  const fs::path kept = server.data() / "backups" / *names_in(server.data() / "backups").begin();
  REQUIRE(run_on(server, "restore", kept).exit_code == 0);
  table.restart(server);
  CHECK(table[0].seq == 7);
}

TEST_CASE_FIXTURE(Vault, "a database that is destroyed can be restored") {
  REQUIRE(run_on(server, "backup", file).exit_code == 0);
  server.kill();
  std::ofstream{server.data() / "hexhold.db"} << "not a database any more";
  REQUIRE(run_on(server, "restore", file).exit_code == 0);
  table.restart(server);
  CHECK(table[0].seq == 4);
}

TEST_CASE_FIXTURE(Vault, "what is no sound backup is refused, and nothing is lost") {
  REQUIRE(run_on(server, "backup", file).exit_code == 0);
  const std::string whole = read_file(file);
  server.kill();
  const auto restore = [&](const std::string& bytes) {
    return run_hexhold({"restore", "--data", server.data().path(), "-"}, {.input = bytes});
  };
  check_refused(restore(""), "empty");
  check_refused(restore("{}"), "not a hexhold database");
  check_refused(restore(whole.substr(0, whole.size() / 2)), "Cannot restore");
  check_refused(restore(whole.substr(0, whole.size() - 1)), "damaged");
  check_refused(restore(std::string{whole}.replace(8192, 8192, 8192, 'x')), "Cannot restore");
  check_refused(run_on(server, "restore", elsewhere / "missing.db"), "not a file");
  check_refused(run_on(server, "restore", server.data() / "hexhold.db"), "not whole without");

  Database{file, Database::Access::write}.run_script("PRAGMA user_version = 9999");
  check_refused(run_on(server, "restore", file), "a newer hexhold");
  Database{elsewhere / "other.db", Database::Access::write}.run_script(
      "CREATE TABLE recipes (name)");
  check_refused(run_on(server, "restore", elsewhere / "other.db"), "not a hexhold database");

  table.restart(server);
  CHECK(table[0].seq == 4);
  CHECK_FALSE(fs::exists(server.data() / "backups"));
}

TEST_CASE_FIXTURE(Vault, "a backup replaces an older one, and no other file") {
  CHECK(run_on(server, "backup", file).exit_code == 0);
  CHECK(run_on(server, "backup", file).exit_code == 0);

  std::ofstream{elsewhere / "notes.txt"} << "mine";
  fs::create_symlink(server.data() / "hexhold.db", elsewhere / "link.db");
  check_refused(run_on(server, "backup", elsewhere / "notes.txt"), "is no backup");
  check_refused(run_on(server, "backup", elsewhere / "link.db"), "the server's own");
  check_refused(run_on(server, "backup", server.data() / "hexhold.db-wal"), "the server's own");
  check_refused(run_on(server, "backup", elsewhere.path()), "not a file");
  check_refused(run_on(server, "backup", elsewhere / "missing/copy.db"), "No such file");
  check_refused(run_hexhold({"backup", "--data", elsewhere / "typo", file}), "no database");
  CHECK(read_file(elsewhere / "notes.txt") == "mine");
  CHECK(names_in(elsewhere.path()) == Names{"copy.db", "link.db", "notes.txt"});
  table.play(1);
}

TEST_CASE_FIXTURE(Vault, "a daily backup is made once a day, and only old daily ones are removed") {
  const fs::path backups = server.data() / "backups";
  fs::create_directory(backups);
  for (const char* name : {"daily-2001-01-01.db", "daily-2001-01-02.db", "mine.db"})
    std::ofstream{backups / name} << "old";
  server.restart_with({"--daily-backups", "2"});
  wait_until("it is made", [&] { return contains(server.log(), "today's backup"); });

  Names names = names_in(backups);
  CHECK(names.erase("daily-2001-01-02.db") + names.erase("mine.db") == 2);
  REQUIRE(names.size() == 1);
  server.kill();
  REQUIRE(run_on(server, "restore", backups / *names.begin()).exit_code == 0);
  table.restart(server);
  CHECK(table[0].seq == 4);
}

TEST_CASE("an older database is backed up before it is upgraded, or else left as it is") {
  const auto format_of = [](const fs::path& file) {
    Database database{file, Database::Access::read};
    return storage::format_of(database, storage::migrations());
  };
  Server server;
  server.kill();
  fs::remove_all(server.data().path());
  fs::create_directory(server.data().path());
  const fs::path file = server.data() / "hexhold.db";
  {
    Database old{file, Database::Access::write};
    storage::migrate(old, storage::migrations().first(1));
  }

  std::ofstream{server.data() / "backups"} << "in the way";
  check_refused(
      run_hexhold({"serve", "--port", "0", "--bind", "127.0.0.1", "--data", server.data().path()}),
      "Cannot write a backup");
  CHECK(format_of(file) == 1);

  fs::remove(server.data() / "backups");
  server.restart();
  CHECK(format_of(file) == storage::migrations().size());
  CHECK(format_of(server.data() / "backups/before-upgrade-from-format-1.db") == 1);
}

}  // namespace
}  // namespace hexhold::test
