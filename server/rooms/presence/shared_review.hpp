#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "protocol/wire/shared_review.hpp"
#include "server/net/loop.hpp"
#include "server/rooms/presence/presence.hpp"

namespace hexhold::server {

struct Messages;
class Table;

/// The people who review a finished game together, and what their leader shows. None of it is
/// stored. The lead belongs to a player, so any of their connections can use it.
class SharedReview {
 public:
  /// A connection that has joined the review. No other is sent the review's messages.
  struct Participant {
    ConnectionId connection{};
    storage::PlayerId player = 0;
    bool is_following = true;
    bool is_new = true;  ///< It has yet to be told who is here and what is shown.
  };

  SharedReview(storage::PlayerId leader, protocol::ReviewView view)
      : leader_{.player = leader}, view_{std::move(view)} {}

  /// Replaces the connection's entry, if it has one.
  void join(const Participant& participant);
  void leave(ConnectionId connection);
  void set_following(ConnectionId connection, bool is_following);
  void give_lead(storage::PlayerId player);
  void show(protocol::ReviewView view) { view_ = std::move(view); }

  /// Drops those who are no longer in the room, and passes the lead on if that is due. A leader
  /// whose socket has closed keeps it for the grace period, but not one who is among `departed`.
  void update(const Table& table, std::span<const ConnectionId> departed, Clock::time_point now);
  /// Tells the participants who is here, if that has changed. Call it after `update`.
  void announce(const Table& table, Messages& messages);

  /// Nobody is left, and no leader is waited for.
  bool has_ended() const { return participants_.empty() && !lead_passes_at_; }
  /// When the grace period of a disconnected leader ends.
  std::optional<Clock::time_point> deadline() const { return lead_passes_at_; }

  const protocol::Reviewer& leader() const { return leader_; }
  const protocol::ReviewView& view() const { return view_; }
  const std::vector<Participant>& participants() const { return participants_; }
  bool has(ConnectionId connection) const;
  bool has_player(storage::PlayerId player) const;
  /// Each of them once, in the order in which they came.
  std::vector<storage::PlayerId> players() const;

 private:
  void pass_lead_on();
  bool follows(storage::PlayerId player) const;

  protocol::Reviewer leader_;  ///< It keeps the name of a leader who is disconnected.
  protocol::ReviewView view_;
  std::vector<Participant> participants_;
  std::optional<Clock::time_point> lead_passes_at_;
  protocol::out::Reviewers last_announced_;
};

}  // namespace hexhold::server
