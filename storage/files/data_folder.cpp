#include "storage/files/data_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "storage/database/sqlite.hpp"
#include "storage/files/temp_file.hpp"

namespace hexhold::storage {

namespace fs = std::filesystem;

namespace {

Error unwritable(const fs::path& folder, std::error_code cause) {
  return Error{fmt::format("Cannot write to the data folder {}: {}. Choose another with --data.",
                           folder.string(), cause.message())};
}

int create_and_lock(const fs::path& folder) {
  std::error_code error;
  // Private, because the seeds of running games are in it.
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) throw unwritable(folder, error);

  const int lock = creat(lock_file(folder).c_str(), S_IRUSR | S_IWUSR);
  if (lock < 0) throw unwritable(folder, {errno, std::generic_category()});
  if (flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;

  error = {errno, std::generic_category()};
  close(lock);
  if (error != std::errc::operation_would_block) throw unwritable(folder, error);
  throw Error{fmt::format("Another hexhold is using the data folder {}.", folder.string())};
}

}  // namespace

fs::path database_file(const fs::path& data) { return data / "hexhold.db"; }

fs::path lock_file(const fs::path& data) { return data / "hexhold.lock"; }

fs::path backups_folder(const fs::path& data) { return data / "backups"; }

fs::path log_of(const fs::path& database) { return database.string() + "-wal"; }

bool is_sqlite_file(const fs::path& file) {
  constexpr std::string_view mark = "SQLite format 3";
  std::string start(mark.size(), ' ');
  std::ifstream{file, std::ios::binary}.read(start.data(), std::ssize(start));
  return start == mark;
}

DataFolder::DataFolder(const fs::path& path) : lock_{create_and_lock(path)} {
  TempFile::sweep(path);
  TempFile::sweep(backups_folder(path));
}

DataFolder::~DataFolder() { close(lock_); }

}  // namespace hexhold::storage
