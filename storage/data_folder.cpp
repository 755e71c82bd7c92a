#include "storage/data_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "storage/sqlite.hpp"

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

  const int lock = creat((folder / "hexhold.lock").c_str(), S_IRUSR | S_IWUSR);
  if (lock < 0) throw unwritable(folder, {errno, std::generic_category()});
  if (flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;

  error = {errno, std::generic_category()};
  close(lock);
  if (error != std::errc::operation_would_block) throw unwritable(folder, error);
  throw Error{fmt::format("Another hexhold is using the data folder {}.", folder.string())};
}

}  // namespace

DataFolder::DataFolder(fs::path path) : path_{std::move(path)}, lock_{create_and_lock(path_)} {}

DataFolder::~DataFolder() { close(lock_); }

}  // namespace hexhold::storage
