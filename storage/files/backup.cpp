#include "storage/files/backup.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <algorithm>
#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <chrono>
#include <ctime>
#include <functional>
#include <vector>

#include "storage/database/sqlite.hpp"
#include "storage/files/data_folder.hpp"
#include "storage/files/temp_file.hpp"

namespace hexhold::storage {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view daily_prefix = "daily-";

std::int64_t size_of(const fs::path& file) {
  std::error_code missing;
  const std::uintmax_t size = fs::file_size(file, missing);
  return missing ? 0 : static_cast<std::int64_t>(size);
}

std::int64_t database_size(const fs::path& data) {
  return size_of(database_file(data)) + size_of(log_of(database_file(data)));
}

std::int64_t free_space(const fs::path& folder) {
  return static_cast<std::int64_t>(fs::space(folder).available);
}

void require_database(const fs::path& data) {
  std::error_code error;
  if (fs::exists(database_file(data), error)) return;
  throw Error{
      error ? fmt::format("Cannot read the data folder {}: {}.", data.string(), error.message())
            : fmt::format("There is no database in {}. Name the server's folder with --data.",
                          data.string())};
}

void copy_database(const fs::path& data, const TempFile& copy, std::stop_token stop) {
  // Running into the end of the disk would refuse players' moves for a while.
  if (free_space(copy.path()) < database_size(data)) throw Error{"the disk has too little room"};
  Database database{database_file(data), Database::Access::read};
  database.give_up_on(stop);
  database.run_script("PRAGMA temp_store = MEMORY");
  database.run("VACUUM INTO ?", copy.path().string());
}

void require_replaceable(const fs::path& data, const fs::path& file) {
  for (const fs::path& live : {database_file(data), log_of(database_file(data)), lock_file(data)})
    if (fs::weakly_canonical(file) == fs::weakly_canonical(live))
      throw Error{"that is the server's own file"};
  if (!fs::exists(file)) return;
  if (!fs::is_regular_file(file)) throw Error{"it is not a file"};
  if (!fs::is_empty(file) && !is_sqlite_file(file)) throw Error{"it exists, and is no backup"};
}

template <class Work>
auto explaining(const fs::path& target, Work work) {
  const auto failure = [&](std::string_view cause) {
    return Error{fmt::format("Cannot write a backup to {}: {}.", target.string(), cause)};
  };
  try {
    return work();
  } catch (const fs::filesystem_error& error) {
    throw failure(error.code().message());
  } catch (const std::exception& error) {
    throw failure(error.what());
  }
}

std::vector<fs::path> backups_in(const fs::path& data) {
  std::vector<fs::path> files;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator{backups_folder(data), missing})
    if (entry.path().extension() == ".db") files.push_back(entry);
  return files;
}

}  // namespace

void back_up(const fs::path& data, const fs::path& file, const std::stop_token& stop) {
  require_database(data);
  explaining(file, [&] {
    require_replaceable(data, file);
    const fs::path target = fs::weakly_canonical(fs::absolute(file));
    const TempFile copy{target.parent_path()};
    copy_database(data, copy, stop);
    copy.keep_as(target);
  });
}

void back_up_as(const fs::path& data, const std::string& name, const std::stop_token& stop) {
  const fs::path folder = backups_folder(data);
  explaining(folder, [&] { fs::create_directory(folder); });
  back_up(data, folder / name, stop);
}

bool back_up_daily(const fs::path& data, int kept, const std::stop_token& stop) {
  const std::string name =
      fmt::format("{}{:%Y-%m-%d}.db", daily_prefix, fmt::gmtime(std::time(nullptr)));
  if (fs::exists(backups_folder(data) / name)) return false;
  back_up_as(data, name, stop);

  std::vector<fs::path> files = backups_in(data);
  std::ranges::sort(files, std::greater{});
  for (int count = 0; const fs::path& file : files)
    if (file.filename().string().starts_with(daily_prefix) && ++count > kept) fs::remove(file);
  return true;
}

TemporaryBackup temporary_backup(const fs::path& data, const std::stop_token& stop) {
  namespace ipc = boost::interprocess;
  require_database(data);
  return explaining(data, [&] {
    const TempFile copy{data};
    copy_database(data, copy, stop);
    const auto region = std::make_shared<const ipc::mapped_region>(
        ipc::file_mapping{copy.path().c_str(), ipc::read_only}, ipc::read_only);
    return TemporaryBackup{region,
                           {static_cast<const char*>(region->get_address()), region->get_size()}};
  });
}

DiskUse disk_use(const fs::path& data) {
  DiskUse use{.database = database_size(data), .free = free_space(data)};
  for (const fs::path& file : backups_in(data)) {
    std::error_code gone;
    const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(file, gone));
    if (gone) continue;
    use.backups += size_of(file);
    use.last_backup_at = std::max<std::int64_t>(use.last_backup_at.value_or(0),
                                                std::chrono::system_clock::to_time_t(written));
  }
  return use;
}

}  // namespace hexhold::storage
