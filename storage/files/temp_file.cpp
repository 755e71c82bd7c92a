#include "storage/files/temp_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include "storage/database/sqlite.hpp"

namespace hexhold::storage {

namespace fs = std::filesystem;

namespace {

constexpr const char* prefix = ".hexhold-scratch-";

Error last_error() { return Error{std::generic_category().message(errno)}; }

// Errors are ignored: not every file system can sync a folder, and the rename has happened anyway.
void try_to_sync(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

TempFile::TempFile(const fs::path& folder) {
  std::string name = (fs::absolute(folder) / prefix).string() + "XXXXXX";
  descriptor_ = mkstemp(name.data());
  if (descriptor_ < 0) throw last_error();
  path_ = name;
}

TempFile::~TempFile() {
  close(descriptor_);
  unlink(path_.c_str());
}

void TempFile::keep_as(const fs::path& target) const {
  if (fsync(descriptor_) != 0 || rename(path_.c_str(), target.c_str()) != 0) throw last_error();
  try_to_sync(path_.parent_path());
}

void TempFile::sweep(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored})
    if (entry.path().filename().string().starts_with(prefix)) fs::remove(entry, ignored);
}

}  // namespace hexhold::storage
