#pragma once

#include <filesystem>

namespace hexhold::storage {

std::filesystem::path database_file(const std::filesystem::path& data);
std::filesystem::path lock_file(const std::filesystem::path& data);
std::filesystem::path backups_folder(const std::filesystem::path& data);
/// The write-ahead log, in which SQLite keeps a database's newest changes.
std::filesystem::path log_of(const std::filesystem::path& database);

bool is_sqlite_file(const std::filesystem::path& file);

/// The folder that holds the database, created if need be, and locked against a second server.
/// The lock is on a file of its own, so that backups can still read the database, and the system
/// lifts it however the process ends.
class DataFolder {
 public:
  /// Throws `Error` with a sentence for the user.
  explicit DataFolder(const std::filesystem::path& path);
  ~DataFolder();
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

 private:
  int lock_;
};

}  // namespace hexhold::storage
