#include "storage/migrations.hpp"

#include <fmt/core.h>

#include <array>

namespace hexhold::storage {

namespace {

// The files of migrations/, in order. A released one is never edited: a change is a new file.
constexpr auto scripts = std::to_array<std::string_view>({
#include "migration_scripts.inc"
});

std::size_t version_of(Database& database) {
  Query query = database.query("PRAGMA user_version");
  query.next();
  return static_cast<std::size_t>(query.integer(0));
}

}  // namespace

Migrations migrations() { return scripts; }

void require_known_version(Database& database, Migrations known) {
  if (const std::size_t version = version_of(database); version > known.size())
    throw Error{fmt::format("a newer hexhold wrote it (format {}, and this one reads up to {})",
                            version, known.size())};
}

void migrate(Database& database, Migrations known) {
  for (std::size_t version = version_of(database); version < known.size(); ++version) {
    Transaction transaction{database};
    database.run_script(fmt::format("{}; PRAGMA user_version = {}", known[version], version + 1));
    transaction.commit();
  }
}

}  // namespace hexhold::storage
