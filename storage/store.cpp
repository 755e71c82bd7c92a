#include "storage/store.hpp"

#include <fmt/core.h>

#include "storage/database/migrations.hpp"
#include "storage/files/backup.hpp"
#include "storage/tables/games/schedules.hpp"

namespace hexhold::storage {

namespace {

void check_writing(Database& database) {
  Transaction transaction{database};
  probe(database);
  resume_uptime(database);
  database.empty_log_after_commit();  // A crash may have kept an erasure from doing so.
  transaction.commit();
}

Database open_for_writing(const std::filesystem::path& data, std::optional<Upgrade>& upgrade) {
  try {
    Database database{database_file(data), Database::Access::write};
    // The name has no date, so that an upgrade that keeps failing cannot fill the disk.
    if (const std::size_t format = format_of(database, migrations());
        format > 0 && format < migrations().size()) {
      upgrade = {format, migrations().size(),
                 fmt::format("before-upgrade-from-format-{}.db", format)};
      back_up_as(data, upgrade->backup_name);
    }

    // With anything less than FULL, a power cut can take back a commit.
    database.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
    // What is deleted is overwritten. A log that a long read has made grow is cut back to twice the
    // size at which SQLite starts it afresh.
    database.run_script("PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8388608");
    // In kilobytes. Moves write to the same few pages, so the usual two megabytes save no reads.
    database.run_script("PRAGMA cache_size = -256");
    migrate(database, migrations());

    check_writing(database);
    return database;
  } catch (const Error& error) {
    const std::string_view cause = error.what();
    throw Error{fmt::format("Cannot use the database {}: {}{}", database_file(data).string(), cause,
                            cause.ends_with('.') ? "" : ".")};
  }
}

std::string secret_of(Database& database) {
  Query row = database.query("SELECT key FROM secret");
  if (!row.next()) throw Error{"The database has lost its secret. Restore a backup."};
  return row.text(0);
}

}  // namespace

Store::Store(const std::filesystem::path& folder, const Deliver& deliver)
    : folder_{folder},
      writer_{[&] {
                Database database = open_for_writing(folder, upgrade_);
                secret_ = secret_of(database);
                uptime_at_start_ = stored_uptime(database);
                return database;
              }(),
              deliver},
      reader_{Database{database_file(folder), Database::Access::read}, deliver} {}

void Store::stop() {
  writer_.stop();
  reader_.stop();
}

void probe(Database& database) {
  database.run("REPLACE INTO probe (id, filler) VALUES (1, randomblob(8192))");
}

}  // namespace hexhold::storage
