#pragma once

// Copies of the database. Each call opens a connection of its own and waits for the disk, so it can
// run on any thread, or beside a running server. Failures throw `Error` with a sentence, and so
// does a copy that is cut short by its `stop` token. Neither leaves a file behind.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace hexhold::storage {

/// Writes a consistent copy of the database in `data`. It replaces nothing but an older backup.
void back_up(const std::filesystem::path& data, const std::filesystem::path& file,
             const std::stop_token& stop = {});

/// The same, into the data folder's own backups.
void back_up_as(const std::filesystem::path& data, const std::string& name,
                const std::stop_token& stop = {});

/// Makes today's backup unless there is one, and says whether it did. Only the newest `kept` stay.
bool back_up_daily(const std::filesystem::path& data, int kept, const std::stop_token& stop = {});

/// A backup in an unlinked file, which is mapped into memory and freed with its last copy.
struct TemporaryBackup {
  std::shared_ptr<const void> mapping;
  std::string_view bytes;
};
TemporaryBackup temporary_backup(const std::filesystem::path& data,
                                 const std::stop_token& stop = {});

struct DiskUse {
  std::int64_t database = 0, backups = 0, free = 0;  ///< In bytes.
  std::optional<std::int64_t> last_backup_at;
};
DiskUse disk_use(const std::filesystem::path& data);

}  // namespace hexhold::storage
