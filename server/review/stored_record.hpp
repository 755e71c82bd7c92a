#pragma once

#include "protocol/record/record.hpp"
#include "storage/tables/archive.hpp"

namespace hexhold::server {

/// A finished game's moves, as they were read from storage.
class StoredRecord {
 public:
  StoredRecord(storage::Database& database, const storage::ArchivedGame& game);

  /// The file to download. It needs no rules.
  std::string text() const { return protocol::join_record(parts_); }

  /// The record, unless today's rules refuse one of its moves or lead to another final position.
  std::optional<protocol::Record> playable() const;

 private:
  protocol::RecordParts parts_;
  std::string last_view_;
};

}  // namespace hexhold::server
