// Makes the archive of the newest database format. It refuses to replace an archive, because that
// of a released format must stay as it is.

#include <doctest/doctest.h>

#include "storage/database/migrations.hpp"
#include "tests/archive/archive.hpp"
#include "tests/own_maps/support.hpp"

namespace hexhold::test {
namespace {

Json entry_for(const Table& table) {
  Json entry{{"code", table.code}, {"variant", table.guests.front().room.at("variant")}};
  for (const Guest& guest : table.guests)
    entry["seats"].push_back({{"token", guest.token}, {"view", guest.view}});
  return entry;
}

/// With a null map, it is on the game's usual one.
Table archived_table(const Server& server, const std::string& variant, const Json& map) {
  return map.is_null() ? table_for(server, variant) : table_on(server, map, variant);
}

Json finished_game(const Server& server, const std::string& variant, const Json& map = {}) {
  Table table = archived_table(server, variant, map);
  table.start().play(600);
  bring_to_end(table);
  return entry_for(table);
}

Json running_game(const Server& server, const std::string& variant, const Json& map = {}) {
  // Ninety moves go past a snapshot. A game of solitaire may end sooner, and is then played again.
  for (;;) {
    Table table = archived_table(server, variant, map);
    table.start().play(90);
    if (table.awaited() != nullptr) return entry_for(table);
  }
}

/// A latecomer has taken over from a bot.
Json game_with_seat_history(const Server& server) {
  Table table{server, {"Ann"}, {"normal"}};
  table.start().play(20);
  Guest& bo = table.guests.emplace_back(server, "Bo");
  bo.join(table.code);
  bo.order("ask_seat", {{"seat", 1}});
  table[0].order("answer_seat", {{"watcher", bo.room.at("watcher")}, {"agree", true}});
  bo.expect("state");
  table.play(20);
  bring_to_end(table);
  return {{"code", table.code}, {"seat_history", bo.room.at("seat_history")}};
}

TEST_CASE("make the archive") {
  const std::size_t format = storage::migrations().size();
  REQUIRE_FALSE(std::filesystem::exists(database_archive(format, ".db.gz")));

  const Server server;
  Json manifest;
  for (const std::string& variant : variants()) {
    manifest["finished"].push_back(finished_game(server, variant));
    manifest["running"].push_back(running_game(server, variant));
  }
  const Guest author{server, "Di"};
  for (const Json& file : {land_map(), sea_map()}) {
    const Json map = save_map(server, author, file);
    manifest["maps"].push_back({{"token", author.token},
                                {"id", map.at("id")},
                                {"file", Reviewer{server}.get(path_of(map) + "/file")}});
    for (const std::string& variant : variants_on(map)) {
      manifest["finished"].push_back(finished_game(server, variant, map));
      manifest["running"].push_back(running_game(server, variant, map));
    }
  }
  manifest["taken_over"] = game_with_seat_history(server);
  const std::filesystem::path copy = server.data() / "copy.db";
  tamper(server, "VACUUM INTO '" + copy.string() + "'");
  write_gzipped(database_archive(format, ".db.gz"), read_file(copy));
  write_gzipped(database_archive(format, ".json.gz"), manifest.dump());
}

}  // namespace
}  // namespace hexhold::test
