#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bots/memory.hpp"
#include "protocol/maps/own_map.hpp"
#include "protocol/wire/server_messages.hpp"
#include "rules/core/view.hpp"
#include "server/identity/secrets.hpp"
#include "server/rooms/match/discard_plans.hpp"
#include "server/rooms/match/move_ids.hpp"
#include "server/rooms/match/passes.hpp"
#include "server/rooms/match/state_delta.hpp"
#include "server/rooms/match/viewers.hpp"
#include "storage/tables/games/games.hpp"

namespace hexhold::server {

/// A move that someone wants made.
struct SeatMove {
  Seat seat{};
  Move move;
  std::optional<std::string> id;
  bool may_undo = false;   ///< A person chose it, in a room that allows undo.
  bool timed_out = false;  ///< The timer made it.
};

/// The first discard that is owed in this position and has a plan.
std::optional<SeatMove> planned_discard(const DiscardPlans& plans, const State& state);

/// What a table adds to the moves that are made at it.
struct MoveContext {
  AutomaticPasses passes;
  DiscardPlans discard_plans;
  std::optional<std::int64_t> at;  ///< Unix seconds, in a daily game.
};

/// A legal move with all its results, before it is stored and applied.
struct PreparedMove {
  std::shared_ptr<const State> state;  ///< The position after the move.
  AddressedEvents events;
  bool drew_luck = false;
  bool may_reveal = false;  ///< Its result could tell its maker something new.
  std::optional<SeatMove>
      follow_up;  ///< The pass or planned discard that the server must now make.
  storage::Move stored;
  UpdatesByViewer updates;
};

/// An undo with all its results, before it is stored and applied.
struct PreparedUndo {
  std::shared_ptr<const State> state;  ///< The position before the move that is taken back.
  storage::Undo stored;
  UpdatesByViewer updates;
};

/// The `seq` of the update that announces a record's move. A move that was taken back and its undo
/// are not in the record, but each had an update.
constexpr int update_number(int move, int undos_before) { return move + (2 * undos_before); }

/// A room's game, as of its last stored move. Moves and undos go through two stages: `prepare`
/// checks them and changes nothing, and `apply` follows once they are stored.
class Match {
 public:
  /// The game that a lobby would start. It is newly dealt, unless the lobby plays on from a
  /// position of another game (a branch).
  explicit Match(const storage::Room& lobby);
  /// Resumes a stored game.
  Match(const protocol::OwnSetup& own, const storage::SavedGame& saved);

  /// The reference lasts until the next move or undo is applied.
  const State& state() const { return *state_; }
  const bots::Memory& memory() const { return memory_; }
  /// How many moves the record has.
  int moves() const { return moves_; }
  /// The number of the last update.
  int seq() const { return update_number(moves_, undos_); }
  bool is_over() const { return state_->outcome.has_value(); }
  bool has_made(Seat seat, std::string_view move_id) const;
  /// The seat that may undo, after `taken_back` further undos.
  std::optional<Seat> undoer(std::size_t taken_back = 0) const;
  /// Who made the last move, if it was made since the game was read.
  std::optional<Seat> last_mover() const { return last_mover_; }

  /// Lets the bots of a resumed game count the cards that its last moves showed.
  void count_cards(std::span<const storage::LoggedMove> moves);

  const std::string& seed_hash() const { return seed_hash_; }
  /// Nothing until the game is over.
  std::optional<std::string> revealed_seed() const;

  /// What to store of a game that is about to start.
  storage::NewGame as_new_game() const;
  /// The `state` message, without its `log`.
  protocol::out::State state_for(Viewer viewer) const;

  /// Makes the moves on a copy of the position, and then the passes and planned discards that
  /// they lead to. Throws RefusalError if any is illegal.
  std::vector<PreparedMove> prepare(std::span<const SeatMove> moves, const Viewers& viewers,
                                    const MoveContext& context = {}) const;
  void apply(const PreparedMove& move);

  /// Throws `RefusalError` unless `seat` can take the last move back.
  PreparedUndo prepare_undo(Seat seat, std::optional<std::string> id, const Viewers& viewers) const;
  void apply(const PreparedUndo& undo);

 private:
  /// A move that `seat` can take back, and the bots' memory before it.
  struct UndoPoint {
    Seat seat{};
    StateDelta way_back;
    bots::Memory memory;
  };

  Match(const storage::Room& lobby, const protocol::OwnSetup& own);

  PreparedMove prepare_one(const State& before, int number, bool snapshot_is_due,
                           const SeatMove& move, const Viewers& viewers,
                           const MoveContext& context) const;

  Secret seed_;
  std::string seed_hash_ = hash_seed(seed_);
  SharedMap map_;
  std::shared_ptr<const State> state_;  ///< Shared, so that applying a move copies nothing.
  bots::Memory memory_;
  int moves_ = 0;
  int moves_at_snapshot_ = moves_;
  int undos_ = 0;
  std::optional<Seat> last_mover_;
  MoveIds move_ids_;
  std::vector<UndoPoint> undo_points_;
};

}  // namespace hexhold::server
