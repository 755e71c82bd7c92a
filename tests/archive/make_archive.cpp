// Makes the archive of today's format. Once a format is released its archive stays as it is, so
// this refuses to replace one.

#include <doctest/doctest.h>

#include "protocol/record/gzip.hpp"
#include "storage/database/migrations.hpp"
#include "tests/archive/archive.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

Json entry_for(const Table& table) {
  Json entry{{"code", table.code}, {"variant", table.guests.front().room.at("variant")}};
  for (const Guest& guest : table.guests)
    entry["seats"].push_back({{"token", guest.token}, {"view", guest.view}});
  return entry;
}

Json finished_game(const Server& server, const std::string& variant) {
  Table table = table_for(server, variant);
  table.start().play(600);
  bring_to_end(table);
  return entry_for(table);
}

Json running_game(const Server& server, const std::string& variant) {
  // Past a snapshot, unless the game ends first, as solitaire's may.
  for (;;) {
    Table table = table_for(server, variant);
    table.start().play(90);
    if (table.awaited() != nullptr) return entry_for(table);
  }
}

void save(const std::filesystem::path& path, const std::string& bytes) {
  REQUIRE((std::ofstream{path, std::ios::binary} << protocol::gzip(bytes)).flush().good());
}

TEST_CASE("make the archive") {
  const std::size_t format = storage::migrations().size();
  REQUIRE_FALSE(std::filesystem::exists(archive_file(format, ".db.gz")));

  const Server server;
  Json manifest;
  for (const std::string& variant : variants()) {
    manifest["finished"].push_back(finished_game(server, variant));
    manifest["running"].push_back(running_game(server, variant));
  }
  const std::filesystem::path copy = server.data() / "copy.db";
  tamper(server, "VACUUM INTO '" + copy.string() + "'");
  save(archive_file(format, ".db.gz"), read_file(copy));
  save(archive_file(format, ".json.gz"), manifest.dump());
}

}  // namespace
}  // namespace hexhold::test
