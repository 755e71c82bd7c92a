#pragma once

#include <filesystem>
#include <memory>
#include <type_traits>
#include <utility>

#include "storage/database/job_thread.hpp"
#include "storage/files/data_folder.hpp"

namespace hexhold::storage {

/// The database as the server uses it: no call waits for the disk.
///
/// `work(Database&)` runs on another thread. Then either `then`, with whatever `work` returned, or
/// `failed(reason)` is handed to `deliver`.
class Store {
 public:
  /// Creates the database, or backs it up and upgrades it. Throws `Error` with a sentence.
  Store(const std::filesystem::path& folder, const Deliver& deliver);

  /// All of `work` is on disk, synced, before `then`; none of it is before `failed`.
  template <class Work, class Then, class Failed>
  void write(Work work, Then then, Failed failed) {
    writer_.submit(make_job(std::move(work), std::move(then), std::move(failed)));
  }

  /// Sees every write that has been reported, and holds up none.
  template <class Work, class Then, class Failed>
  void read(Work work, Then then, Failed failed) {
    reader_.submit(make_job(std::move(work), std::move(then), std::move(failed)));
  }

  /// Random bytes that stay the same for as long as this database exists.
  const std::string& secret() const { return secret_; }

  /// Finishes the work submitted so far. Later work fails.
  void stop();

 private:
  template <class Work, class Then, class Failed>
  static Job make_job(Work work, Then then, Failed failed) {
    using Value = std::invoke_result_t<Work, Database&>;
    if constexpr (std::is_void_v<Value>) {
      return {std::move(work), std::move(then), std::move(failed)};
    } else {
      auto value = std::make_shared<Value>();
      return {[value, work = std::move(work)](Database& database) { *value = work(database); },
              [value, then = std::move(then)] { then(std::move(*value)); }, std::move(failed)};
    }
  }

  DataFolder folder_;
  std::string secret_;
  JobThread writer_;
  JobThread reader_;
};

/// Writes about as much as a move does, to learn whether one could be stored.
void probe(Database& database);

}  // namespace hexhold::storage
