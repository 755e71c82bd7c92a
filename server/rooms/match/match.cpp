#include "server/rooms/match/match.hpp"

#include <algorithm>
#include <utility>

#include "protocol/journal/journal.hpp"
#include "protocol/json/bad_input.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "rules/classic/moves.hpp"
#include "rules/core/engine.hpp"
#include "server/refusal.hpp"
#include "server/rooms/lobby/room_setup.hpp"
#include "server/rooms/match/seed_stream.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

namespace {

constexpr int moves_between_snapshots = 64;

Board deal(const Setup& setup, const Secret& seed) {
  SeedStream random{seed, 0};
  return setup.game->deal(setup, random);
}

State first_position(const storage::Room& lobby, const Setup& setup) {
  if (lobby.branch) return protocol::resume(setup, lobby.branch->snapshot, {});
  return start(setup, deal(setup, lobby.seed));
}

storage::SeatStatus seat_status_of(const State& state) {
  return {.waiting = stored_bits(waiting(state)), .playing = stored_bits(state.playing)};
}

storage::Outcome stored_outcome(const Outcome& outcome, std::string last_view) {
  storage::Outcome stored{.reason = std::string{std::string_view{outcome.reason}},
                          .last_view = std::move(last_view)};
  for (const Seat winner : outcome.winners) stored.winners.push_back(static_cast<int>(winner));
  return stored;
}

/// Fills in the fields about undo that `state` and `update` share.
template <class Message>
Message with_undo(Message message, int moves, Viewer viewer, std::optional<Seat> undoer) {
  if (message.seq != moves) message.moves = moves;
  if (viewer && viewer == undoer) message.can_undo = true;
  return message;
}

static_assert(sizeof(State) <= 8192, "the allocator's next size would cost each room 2 KB more");

/// With `make_shared`'s counts beside it, a State would no longer fit those 8 KB.
std::shared_ptr<State> shared_copy(const State& state) { return std::make_unique<State>(state); }

}  // namespace

std::optional<SeatMove> planned_discard(const DiscardPlans& plans, const State& state) {
  const Seats seats = plans.due(state);
  if (seats.empty()) return std::nullopt;
  return SeatMove{.seat = seats.front(), .move = plans.discard_for(state, seats.front())};
}

Match::Match(const storage::Room& lobby) : Match{lobby, setup_of(lobby)} {}

Match::Match(const storage::Room& lobby, const protocol::OwnSetup& own)
    : seed_{lobby.seed},
      map_{own.map},
      state_{shared_copy(first_position(lobby, own.setup))},
      moves_{lobby.branch ? lobby.branch->moves : 0} {}

Match::Match(const protocol::OwnSetup& own, const storage::SavedGame& saved)
    : seed_{saved.seed},
      map_{own.map},
      state_{shared_copy(protocol::resume(own.setup, saved.snapshot, saved.state_changes))},
      moves_{saved.moves},
      moves_at_snapshot_{saved.moves - static_cast<int>(saved.state_changes.size())},
      undos_{saved.undos} {
  for (const auto& [seat, id] : saved.move_ids) move_ids_.add(seat, id);

  const std::span changes{saved.state_changes};
  const auto position = [&](std::size_t made) {
    if (made == changes.size()) return *state_;
    return protocol::resume(state_->setup, saved.snapshot, changes.first(made));
  };
  std::size_t made = changes.size() - saved.undoers.size();
  State before = position(made);
  for (const int seat : saved.undoers) {
    const State after = position(++made);
    undo_points_.push_back({static_cast<Seat>(seat), StateDelta{after, before}});
    before = after;
  }
}

bool Match::has_made(Seat seat, std::string_view move_id) const {
  return move_ids_.contains(static_cast<int>(seat), move_id);
}

void Match::count_cards(std::span<const storage::LoggedMove> moves) {
  const int first_undoable = moves_ - static_cast<int>(undo_points_.size()) + 1;
  for (const storage::LoggedMove& move : moves) {
    if (move.number >= first_undoable)
      undo_points_.at(index(move.number - first_undoable)).memory = memory_;
    try {
      memory_.note(protocol::read_events(state_->setup, move.events));
    } catch (const protocol::BadInput&) {
      memory_ = {};  // An event that today's rules do not know may have moved any card.
    }
  }
}

std::optional<std::string> Match::revealed_seed() const {
  return is_over() ? std::optional{hex(seed_)} : std::nullopt;
}

storage::NewGame Match::as_new_game() const {
  auto [board, view] = protocol::write_opening(deal(state_->setup, seed_), *state_);
  return {.seed = seed_,
          .board = std::move(board),
          .first_view = std::move(view),
          .snapshot = protocol::write_snapshot(*state_),
          .seat_status = seat_status_of(*state_),
          .revision = state_->setup.revision};
}

protocol::out::State Match::state_for(Viewer viewer) const {
  auto message = with_undo(protocol::state_for(*state_, seq(), viewer), moves_, viewer, undoer());
  message.seed_hash = seed_hash_;
  message.seed = revealed_seed();
  return message;
}

std::vector<PreparedMove> Match::prepare(std::span<const SeatMove> moves, const Viewers& viewers,
                                         const MoveContext& context) const {
  std::vector<PreparedMove> prepared;
  int number = moves_;
  for (const SeatMove& move : moves) {
    // A batch must end at a move that reveals something. Otherwise a player could learn a roll or
    // a hidden card for free, from whether the following moves are refused.
    if (!prepared.empty() && prepared.back().may_reveal)
      throw RefusalError{"bad_message", phrases.bad_batch};
    const State& before = prepared.empty() ? *state_ : *prepared.back().state;
    ++number;
    const bool is_last = &move == &moves.back();
    const bool snapshot_is_due = is_last && number - moves_at_snapshot_ >= moves_between_snapshots;
    prepared.push_back(prepare_one(before, number, snapshot_is_due, move, viewers,
                                   is_last ? context : MoveContext{.at = context.at}));
  }
  while (const std::optional<SeatMove> move = prepared.back().follow_up)
    prepared.push_back(
        prepare_one(*prepared.back().state, ++number, false, *move, viewers, context));
  return prepared;
}

PreparedMove Match::prepare_one(const State& before, int number, bool snapshot_is_due,
                                const SeatMove& move, const Viewers& viewers,
                                const MoveContext& context) const {
  const auto position = shared_copy(before);
  State& after = *position;
  PreparedMove next{.state = position};
  SeedStream random{seed_, static_cast<std::uint64_t>(number)};
  Chance chance{random};
  if (const std::optional<Refusal> refused =
          hexhold::apply(after, move.seat, move.move, chance, &next.events))
    throw RefusalError{"illegal_move", refused->phrase, refused->reason};
  next.drew_luck = !chance.draws().empty();
  next.may_reveal = next.drew_luck || !move.move.type()->reveals_nothing;
  const bool is_reversible =
      can_take_back(before, after, move.seat, move.move, chance.draws(), next.events);
  const Viewer undoer = move.may_undo && is_reversible ? Viewer{move.seat} : std::nullopt;
  const std::optional<Seat> passer = context.passes.due(after, undoer);
  const Seats discarders = context.discard_plans.due(after);
  next.follow_up = passer ? SeatMove{.seat = *passer, .move = classic::EndTurn{}}
                          : planned_discard(context.discard_plans, after);

  const protocol::Transition transition{before, after, next.events};
  for (const Viewer& viewer : viewers) {
    auto update = protocol::update_for(transition, update_number(number, undos_), viewer);
    if (move.timed_out) update.timed_out = move.seat;
    if (passer || (viewer && discarders.has(*viewer))) update.pass_follows = true;
    update.at = context.at;
    next.updates[viewer] =
        protocol::write_update(with_undo(std::move(update), number, viewer, undoer));
  }

  auto text = protocol::write_entry(transition, move.seat, move.move, chance.draws());
  next.stored = {{{.number = number,
                   .seat = static_cast<int>(move.seat),
                   .id = move.id,
                   .undos_before = undos_,
                   .move = std::move(text.move),
                   .events = std::move(text.events),
                   .view_change = std::move(text.view_patch)}}};
  next.stored.timed_out = move.timed_out;
  next.stored.at = context.at;
  next.stored.can_undo = undoer.has_value();
  // A snapshot waits for a move that stands, so that no undo ever has to go back past one.
  if (after.outcome || (snapshot_is_due && !undoer))
    next.stored.snapshot = protocol::write_snapshot(after);
  else
    next.stored.state_change = protocol::write_state_patch(before, after);
  next.stored.seat_status = seat_status_of(after);
  if (after.outcome)
    next.stored.outcome = stored_outcome(*after.outcome, protocol::write_full_view(after));
  return next;
}

void Match::apply(const PreparedMove& move) {
  const storage::Move& stored = move.stored;
  if (stored.can_undo)
    undo_points_.push_back(
        {static_cast<Seat>(stored.seat), StateDelta{*move.state, *state_}, memory_});
  else
    undo_points_ = std::vector<UndoPoint>{};  // Unlike `clear`, this frees the memory.
  state_ = move.state;
  memory_.note(move.events);
  moves_ = stored.number;
  last_mover_ = static_cast<Seat>(stored.seat);
  if (stored.snapshot) moves_at_snapshot_ = moves_;
  if (stored.id) move_ids_.add(stored.seat, *stored.id);
}

std::optional<Seat> Match::undoer(std::size_t taken_back) const {
  if (taken_back >= undo_points_.size()) return std::nullopt;
  return undo_points_[undo_points_.size() - 1 - taken_back].seat;
}

PreparedUndo Match::prepare_undo(Seat seat, std::optional<std::string> id,
                                 const Viewers& viewers) const {
  if (undoer() != seat) throw RefusalError{"cannot_undo", phrases.cannot_undo};

  const State earlier = undo_points_.back().way_back.applied_to(*state_);
  PreparedUndo undo{.state = shared_copy(earlier),
                    .stored = {.number = moves_,
                               .seat = static_cast<int>(seat),
                               .id = std::move(id),
                               .seat_status = seat_status_of(earlier)}};
  const AddressedEvents nothing;
  const protocol::Transition transition{*state_, earlier, nothing};
  for (const Viewer& viewer : viewers) {
    auto update = protocol::update_for(transition, seq() + 1, viewer);
    update.undone = seat;
    undo.updates[viewer] =
        protocol::write_update(with_undo(std::move(update), moves_ - 1, viewer, undoer(1)));
  }
  return undo;
}

void Match::apply(const PreparedUndo& undo) {
  state_ = undo.state;
  memory_ = undo_points_.back().memory;
  undo_points_.pop_back();
  --moves_;
  ++undos_;
  if (undo.stored.id) move_ids_.add(undo.stored.seat, *undo.stored.id);
}

}  // namespace hexhold::server
