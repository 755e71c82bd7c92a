#include "server/cli/backup.hpp"

#include <fmt/core.h>
#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <iostream>
#include <stdexcept>

#include "storage/files/backup.hpp"
#include "storage/files/data_folder.hpp"
#include "storage/files/restore.hpp"

namespace hexhold::server {

namespace fs = std::filesystem;

namespace {

/// Drops root, so that the server's own user can write the files that `sudo hexhold restore` makes.
void become_owner_of(const fs::path& folder) {
  struct stat owner{};
  if (geteuid() != 0 || stat(folder.c_str(), &owner) != 0 || owner.st_uid == 0) return;
  if (setgroups(0, nullptr) != 0 || setgid(owner.st_gid) != 0 || setuid(owner.st_uid) != 0)
    throw std::runtime_error{fmt::format("Run this as the owner of {}.", folder.string())};
}

std::ifstream open_backup(const fs::path& file) {
  std::ifstream stream{file, std::ios::binary};
  if (!stream || fs::is_directory(file))
    throw std::runtime_error{fmt::format("{} is not a file that can be read.", file.string())};
  if (const fs::path log = storage::log_of(file); fs::exists(log) && !fs::is_empty(log))
    throw std::runtime_error{fmt::format(
        "{} is not whole without {}. Make a backup of that folder with `hexhold backup`.",
        file.string(), log.string())};
  return stream;
}

}  // namespace

int run(const BackupOptions& options) {
  if (options.file != "-") {
    storage::back_up(options.data, options.file);
    fmt::print("Backed up to {}.\n", options.file);
    return 0;
  }
  if (isatty(STDOUT_FILENO) == 1)
    throw std::runtime_error{"A terminal would garble the backup. With Docker, add -T."};
  if (!(std::cout << storage::temporary_backup(options.data).bytes).flush())
    throw std::runtime_error{"The backup could not be written in full."};
  return 0;
}

int run(const RestoreOptions& options) {
  std::ifstream file = options.file == "-" ? std::ifstream{} : open_backup(options.file);
  become_owner_of(options.data);
  const auto old = storage::restore(options.data, file.is_open() ? file : std::cin);
  fmt::print("Restored.\n");
  if (old) fmt::print("The database that was there is kept as {}.\n", old->string());
  return 0;
}

}  // namespace hexhold::server
