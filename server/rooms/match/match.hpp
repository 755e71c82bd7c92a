#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "bots/memory.hpp"
#include "protocol/wire/messages.hpp"
#include "rules/core/view.hpp"
#include "server/identity/secrets.hpp"
#include "server/rooms/match/move_ids.hpp"
#include "storage/tables/games.hpp"

namespace hexhold::server {

struct SeatMove {
  Seat seat{};
  Move move;
  std::optional<std::string> id;
  bool may_undo = false;   ///< A person chose it, in a room that allows undo.
  bool timed_out = false;  ///< The timer made it.
};

/// The `update` message that each viewer gets, with no `ack`.
using Updates = std::map<Viewer, std::string>;

/// A move that has been worked out and has not happened yet.
struct PreparedMove {
  State state;
  AddressedEvents events;
  bool drew_luck = false;
  bool may_reveal = false;  ///< Its result could tell its maker something new.
  storage::Move entry;
  Updates updates;
};

/// An undo that has been worked out and has not happened yet.
struct PreparedUndo {
  storage::Undo entry;
  Updates updates;
};

/// A room's game, as of its last stored move.
class Match {
 public:
  /// The game that a lobby would start: newly dealt, or from its branch's position.
  explicit Match(const storage::Room& lobby);
  Match(const Setup& setup, const storage::SavedGame& saved);

  const State& state() const { return state_; }
  const bots::Memory& memory() const { return memory_; }
  /// How many moves the record has.
  int moves() const { return moves_; }
  /// How many updates there have been: one for each move, undone or not, and one for each undo.
  int seq() const { return moves_ + (2 * undos_); }
  bool is_over() const { return state_.outcome.has_value(); }
  bool has_made(Seat seat, std::string_view move_id) const;

  /// Reminds the bots of a resumed game's last moves.
  void refresh_memory(storage::Database& database, storage::RoomId room);

  const std::string& seed_hash() const { return seed_hash_; }
  /// Nothing until the game is over.
  std::optional<std::string> revealed_seed() const;

  /// What to store of a game that is about to start.
  storage::NewGame opening() const;
  /// The caller adds the `log`.
  protocol::out::State state_for(Viewer viewer) const;

  /// All that can go wrong with moves goes wrong here, where nothing changes yet. Throws `Refused`
  /// if any is illegal.
  std::vector<PreparedMove> prepare(std::span<const SeatMove> moves,
                                    const std::set<Viewer>& viewers) const;
  void commit(const PreparedMove& advance);

  /// Throws `Refused` unless `seat` can take the last move back.
  PreparedUndo prepare_undo(Seat seat, std::optional<std::string> id,
                            const std::set<Viewer>& viewers) const;
  void commit(const PreparedUndo& retreat);

 private:
  /// The position before a move that `seat` can take back.
  struct UndoPoint {
    Seat seat{};
    State state;
    bots::Memory memory;
  };

  PreparedMove work_out(const State& before, int number, bool snapshot_is_due, const SeatMove& move,
                        const std::set<Viewer>& viewers) const;
  /// Who can undo, once so many moves have been taken back.
  std::optional<Seat> undoer(std::size_t taken_back = 0) const;

  Secret seed_;
  std::string seed_hash_ = hash_seed(seed_);
  State state_;
  bots::Memory memory_;
  int moves_ = 0;
  int moves_at_snapshot_ = moves_;
  int undos_ = 0;
  MoveIds move_ids_;
  std::vector<UndoPoint> undo_points_;
};

/// What `viewer` was told of the last of a record's `moves`.
std::vector<protocol::LogEntry> read_log(storage::Database& database, storage::RoomId room,
                                         int moves, Viewer viewer);

}  // namespace hexhold::server
