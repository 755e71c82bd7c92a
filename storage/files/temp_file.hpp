#pragma once

#include <filesystem>

namespace hexhold::storage {

/// A new, empty, private file, which is removed again unless it is kept. Failures throw.
class TempFile {
 public:
  explicit TempFile(const std::filesystem::path& folder);
  ~TempFile();
  TempFile(const TempFile&) = delete;
  TempFile& operator=(const TempFile&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// Syncs the file and renames it, so that `target`, in the same folder, is never seen in part.
  void keep_as(const std::filesystem::path& target) const;

  /// Removes those that a crash has left in a folder.
  static void sweep(const std::filesystem::path& folder);

 private:
  std::filesystem::path path_;
  int descriptor_ = -1;
};

}  // namespace hexhold::storage
