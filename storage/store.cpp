#include "storage/store.hpp"

#include <fmt/core.h>

#include "storage/migrations.hpp"

namespace hexhold::storage {

namespace {

Database open_for_writing(const std::filesystem::path& file) {
  try {
    Database database{file, Database::Access::write};
    require_known_version(database, migrations());
    // With anything less than FULL, a power cut can take back a commit.
    database.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
    migrate(database, migrations());
    probe(database);
    return database;
  } catch (const Error& error) {
    throw Error{fmt::format("Cannot use the database {}: {}.", file.string(), error.what())};
  }
}

}  // namespace

Store::Store(const std::filesystem::path& folder, const Deliver& deliver)
    : folder_{folder},
      writer_{open_for_writing(folder_.database_file()), deliver},
      reader_{Database{folder_.database_file(), Database::Access::read}, deliver} {}

void Store::stop() {
  writer_.stop();
  reader_.stop();
}

void probe(Database& database) {
  database.run("REPLACE INTO probe (id, filler) VALUES (1, randomblob(8192))");
}

}  // namespace hexhold::storage
