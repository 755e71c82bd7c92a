#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "storage/database/job_thread.hpp"
#include "storage/files/data_folder.hpp"

namespace hexhold::storage {

struct Upgrade {
  std::size_t from_format = 0, to_format = 0;
  std::string backup_name;
};

/// The database as the server uses it: no call waits for the disk.
///
/// `work(Database&)` runs on another thread. Then either `then`, with whatever `work` returned, or
/// `failed(reason)` is handed to `deliver`.
class Store {
 public:
  /// Creates the database, or backs it up and upgrades it. Throws `Error` with a sentence.
  Store(const std::filesystem::path& folder, const Deliver& deliver);

  /// When `then` runs, all of `work` is synced to disk. When `failed` runs, none of it is stored.
  template <class Work, class Then, class Failed>
  void write(Work work, Then then, Failed failed) {
    writer_.submit(make_job(std::move(work), std::move(then), std::move(failed)));
  }

  /// A read sees every write whose `then` has run, and never delays a write.
  template <class Work, class Then, class Failed>
  void read(Work work, Then then, Failed failed) {
    reader_.submit(make_job(std::move(work), std::move(then), std::move(failed)));
  }

  /// Random bytes that stay the same for as long as this database exists.
  const std::string& secret() const { return secret_; }

  /// The stored uptime, as it was when the database was opened. See schedules.hpp.
  std::int64_t uptime_at_start() const { return uptime_at_start_; }

  /// Nothing unless opening the database has upgraded it.
  const std::optional<Upgrade>& upgrade() const { return upgrade_; }

  /// Finishes the work submitted so far. Later work fails.
  void stop();

 private:
  template <class Work, class Then, class Failed>
  static Job make_job(Work work, Then then, Failed failed) {
    using Value = std::invoke_result_t<Work, Database&>;
    if constexpr (std::is_void_v<Value>) {
      return {std::move(work), std::move(then), std::move(failed)};
    } else {
      auto value = std::make_shared<std::optional<Value>>();
      return {
          [value, work = std::move(work)](Database& database) { value->emplace(work(database)); },
          [value, then = std::move(then)] { then(std::move(**value)); }, std::move(failed)};
    }
  }

  DataFolder folder_;
  std::optional<Upgrade> upgrade_;
  std::string secret_;
  std::int64_t uptime_at_start_ = 0;
  JobThread writer_;
  JobThread reader_;
};

/// Writes about as much as a move does, to learn whether one could be stored.
void probe(Database& database);

}  // namespace hexhold::storage
