#pragma once

#include <filesystem>

namespace hexhold::storage {

/// The folder that holds the database, created if need be, and locked against a second server.
/// The lock is on a file of its own, so that backups can still read the database, and the system
/// lifts it however the process ends.
class DataFolder {
 public:
  /// Throws `Error` with a sentence for the user.
  explicit DataFolder(std::filesystem::path path);
  ~DataFolder();
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;

  std::filesystem::path database_file() const { return path_ / "hexhold.db"; }

 private:
  std::filesystem::path path_;
  int lock_;
};

}  // namespace hexhold::storage
