#include "storage/files/restore.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <ctime>
#include <fstream>

#include "storage/database/migrations.hpp"
#include "storage/files/data_folder.hpp"
#include "storage/files/temp_file.hpp"

namespace hexhold::storage {

namespace fs = std::filesystem;

namespace {

void require_sound(const fs::path& file) {
  if (!is_sqlite_file(file))
    throw Error{"it is not a hexhold database (if it is packed, unpack it first)"};
  // Asked first, since the page that was cut short may hold the schema.
  constexpr int smallest_page = 512;
  if (fs::file_size(file) % smallest_page != 0) throw Error{"it is damaged"};
  Database database{file, Database::Access::write};
  database.run_script("PRAGMA temp_store = MEMORY");
  if (format_of(database, migrations()) == 0) throw Error{"it is not a hexhold database"};
  // SQLite reads a last page that was cut short as if it ended in zeros.
  Query check = database.query(
      "SELECT integrity_check = 'ok' AND page_count * page_size <= ?"
      " FROM pragma_integrity_check, pragma_page_count, pragma_page_size",
      static_cast<std::int64_t>(fs::file_size(file)));
  if (!check.next() || check.integer(0) == 0) throw Error{"it is damaged"};
}

void receive(std::istream& backup, const TempFile& copy) {
  std::ofstream out{copy.path(), std::ios::binary};
  if (backup.peek() == std::istream::traits_type::eof()) throw Error{"it is empty"};
  out << backup.rdbuf();
  if (!out.flush() || backup.peek() != std::istream::traits_type::eof())
    throw Error{"it cannot be copied into the data folder, whose disk may be full"};
}

/// Folds the write-ahead log into the database, since after a crash the newest moves are in it.
/// Returns false if the database is too damaged for that.
bool try_to_fold_log_in(const fs::path& file) {
  try {
    Database{file, Database::Access::write}.run_script("PRAGMA wal_checkpoint(TRUNCATE)");
    return true;
  } catch (const Error&) {
    return false;
  }
}

fs::path unused_name(const fs::path& folder) {
  for (std::time_t time = std::time(nullptr);; ++time) {
    fs::path file = folder / fmt::format("replaced-{:%Y-%m-%d-%H%M%S}.db", fmt::gmtime(time));
    if (!fs::exists(file)) return file;
  }
}

/// Copies it byte for byte, since a damaged database is the usual reason to restore.
fs::path set_aside(const fs::path& data) {
  const fs::path file = database_file(data);
  fs::create_directory(backups_folder(data));
  const fs::path kept = unused_name(backups_folder(data));
  if (!try_to_fold_log_in(file) && fs::exists(log_of(file)))
    fs::copy_file(log_of(file), log_of(kept));

  std::error_code cannot_link;
  fs::create_hard_link(file, kept, cannot_link);
  if (cannot_link) fs::copy_file(file, kept);
  return kept;
}

}  // namespace

std::optional<fs::path> restore(const fs::path& data, std::istream& backup) {
  const DataFolder locked{data};
  try {
    const TempFile copy{data};
    receive(backup, copy);
    require_sound(copy.path());

    const fs::path file = database_file(data);
    const auto old = fs::exists(file) ? std::optional{set_aside(data)} : std::nullopt;
    fs::remove(log_of(file));  // Otherwise SQLite would apply the old log to the backup.
    copy.keep_as(file);
    return old;
  } catch (const std::runtime_error& error) {
    throw Error{fmt::format("Cannot restore that backup: {}.", error.what())};
  }
}

}  // namespace hexhold::storage
