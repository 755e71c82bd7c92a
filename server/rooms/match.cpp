#include "server/rooms/match.hpp"

#include <algorithm>
#include <utility>

#include "protocol/journal.hpp"
#include "rules/core/engine.hpp"
#include "server/refused.hpp"
#include "server/rooms/luck.hpp"

namespace hexhold::server {

namespace {

constexpr int moves_between_snapshots = 64;
constexpr int moves_in_log = 200;

State deal(const Setup& setup, const Secret& seed) {
  Luck luck{seed, 0};
  return start(setup, setup.game->deal(setup, luck));
}

}  // namespace

Match::Match(const Setup& setup) : seed_{random_secret()}, state_{deal(setup, seed_)} {}

Match::Match(const Setup& setup, const storage::SavedGame& saved)
    : seed_{saved.seed},
      state_{protocol::resume(setup, saved.snapshot, saved.state_changes)},
      seq_{saved.seq} {
  for (const auto& [seat, id] : saved.move_ids) move_ids_.add(seat, id);
}

bool Match::has_made(Seat seat, std::string_view move_id) const {
  return move_ids_.contains(static_cast<int>(seat), move_id);
}

storage::Opening Match::opening() const {
  auto [board, view] = protocol::write_opening(state_);
  return {.seed = seed_,
          .board = std::move(board),
          .first_view = std::move(view),
          .snapshot = protocol::write_snapshot(state_)};
}

Advance Match::prepare(const SeatMove& move, const std::set<Viewer>& viewers) const {
  const int seq = seq_ + 1;
  Advance next{.state = state_};
  Luck luck{seed_, static_cast<std::uint64_t>(seq)};
  Chance chance{luck};
  Story story;
  if (const Obstacle obstacle = apply(next.state, move.seat, move.move, chance, &story))
    throw Refused{"illegal_move", std::string{obstacle->message}, obstacle->reason};

  const protocol::Transition transition{state_, next.state, story};
  for (const Viewer& viewer : viewers)
    next.updates.emplace(viewer, protocol::update_for(transition, seq, viewer));

  auto text = protocol::write_entry(transition, move.seat, move.move, chance.draws());
  const bool is_snapshot = next.state.outcome || seq % moves_between_snapshots == 0;
  next.entry = {
      .seq = seq,
      .seat = static_cast<int>(move.seat),
      .id = move.id,
      .move = std::move(text.move),
      .events = std::move(text.events),
      .view_change = std::move(text.view_patch),
      .state = is_snapshot ? protocol::write_snapshot(next.state) : std::move(text.state_patch),
      .is_snapshot = is_snapshot,
  };
  if (const auto& outcome = next.state.outcome) {
    storage::Outcome& stored = next.entry.outcome.emplace();
    stored.reason = std::string_view{outcome->reason};
    for (const Seat winner : outcome->winners) stored.winners.push_back(static_cast<int>(winner));
  }
  return next;
}

void Match::commit(const Advance& advance) {
  state_ = advance.state;
  seq_ = advance.entry.seq;
  if (advance.entry.id) move_ids_.add(advance.entry.seat, *advance.entry.id);
}

std::vector<protocol::LogEntry> read_log(storage::Database& database, storage::RoomId room, int seq,
                                         Viewer viewer) {
  int next = std::max(1, seq - moves_in_log + 1);
  std::vector<protocol::LogEntry> log;
  for (const std::string& events : storage::events_since(database, room, next))
    log.push_back({.seq = next++, .events = protocol::events_for(events, viewer)});
  return log;
}

}  // namespace hexhold::server
