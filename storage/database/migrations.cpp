#include "storage/database/migrations.hpp"

#include <fmt/core.h>

#include <array>

namespace hexhold::storage {

namespace {

// The files of migrations/, in order. A released one is never edited: a change is a new file.
constexpr auto scripts = std::to_array<std::string_view>({
#include "migration_scripts.inc"
});

// Marks a SQLite file as hexhold's. The first migration sets it.
constexpr std::int64_t application_id = 0x68657868;

std::int64_t ask(Database& database, Sql question) {
  Query query = database.query(question);
  query.next();
  return query.integer(0);
}

std::size_t version_of(Database& database) {
  return static_cast<std::size_t>(ask(database, "PRAGMA user_version"));
}

}  // namespace

Migrations migrations() { return scripts; }

std::size_t format_of(Database& database, Migrations known) {
  const std::size_t version = version_of(database);
  if (version > known.size())
    throw Error{fmt::format("a newer hexhold wrote it (format {}, and this one reads up to {})",
                            version, known.size())};
  if (ask(database, "PRAGMA application_id") != application_id &&
      ask(database, "SELECT count(*) FROM sqlite_schema") > 0)
    throw Error{"it is not a hexhold database"};
  return version;
}

void migrate(Database& database, Migrations known) {
  for (std::size_t version = version_of(database); version < known.size(); ++version) {
    Transaction transaction{database};
    database.run_script(fmt::format("{}; PRAGMA user_version = {}", known[version], version + 1));
    transaction.commit();
  }
}

}  // namespace hexhold::storage
