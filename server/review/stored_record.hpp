#pragma once

#include <climits>
#include <stop_token>

#include "protocol/record/record.hpp"
#include "storage/tables/games/archive.hpp"

namespace hexhold::server {

/// A finished game's moves, or the first of them, as they were read from storage. Everything but
/// the reading is slow, and needs a worker.
class StoredRecord {
 public:
  StoredRecord(storage::Database& database, const storage::ArchivedGame& game, int moves = INT_MAX);

  /// The file to download. It needs no rules.
  std::string text() const;

  /// The record without its seed, since a new way of dealing is no reason to refuse an old board.
  protocol::Record record() const;

  /// The record of a whole game, unless today's rules refuse one of its moves or lead to another
  /// final position.
  std::optional<protocol::Record> playable(const std::stop_token& stop) const;

 private:
  protocol::RecordParts parts_;  ///< All but the moves.
  storage::PackedMoves moves_;
  std::string last_view_;
};

}  // namespace hexhold::server
