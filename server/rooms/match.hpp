#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/messages.hpp"
#include "rules/core/view.hpp"
#include "server/identity/secrets.hpp"
#include "server/rooms/move_ids.hpp"
#include "storage/games.hpp"

namespace hexhold::server {

struct SeatMove {
  Seat seat{};
  Move move;
  std::optional<std::string> id;
};

/// A move that has been worked out and has not happened yet.
struct Advance {
  State state;
  storage::Move entry;
  std::map<Viewer, protocol::out::Update> updates;
};

/// A room's game, as of its last stored move.
class Match {
 public:
  /// Deals a new game from a new seed.
  explicit Match(const Setup& setup);
  Match(const Setup& setup, const storage::SavedGame& saved);

  const State& state() const { return state_; }
  int seq() const { return seq_; }
  bool is_over() const { return state_.outcome.has_value(); }
  bool has_made(Seat seat, std::string_view move_id) const;

  /// What to store of a game that has just been dealt.
  storage::Opening opening() const;

  /// All that can go wrong with a move goes wrong here, where nothing changes yet. Throws
  /// `Refused` if it is illegal.
  Advance prepare(const SeatMove& move, const std::set<Viewer>& viewers) const;
  void commit(const Advance& advance);

 private:
  Secret seed_;
  State state_;
  int seq_ = 0;
  MoveIds move_ids_;
};

/// What `viewer` was told of the last moves up to `seq`.
std::vector<protocol::LogEntry> read_log(storage::Database& database, storage::RoomId room, int seq,
                                         Viewer viewer);

}  // namespace hexhold::server
