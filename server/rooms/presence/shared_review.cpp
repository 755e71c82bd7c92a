#include "server/rooms/presence/shared_review.hpp"

#include <algorithm>

#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/stored_values.hpp"
#include "server/rooms/table.hpp"

namespace hexhold::server {

namespace {

/// A player who is in the room, under the name and colour that the chat gives them.
protocol::Reviewer describe_reviewer(const Table& table, storage::PlayerId player) {
  protocol::Reviewer reviewer{.player = player};
  if (const Viewer seat = seating::seat_of(table.stored_room(), player)) {
    const storage::Seat& held = table.stored_room().seats[index(*seat)];
    reviewer.name = held.name;
    reviewer.color = from_word<protocol::Color>(held.color);
    return reviewer;
  }
  for (const Member& member : table.presence().members())
    if (member.player.id == player) reviewer.name = member.player.name;
  return reviewer;
}

}  // namespace

void SharedReview::join(const Participant& participant) {
  const auto known =
      std::ranges::find(participants_, participant.connection, &Participant::connection);
  if (known == participants_.end())
    participants_.push_back(participant);
  else
    *known = participant;
}

void SharedReview::leave(ConnectionId connection) {
  const bool had_leader = has_player(leader_.player);
  std::erase_if(participants_,
                [&](const Participant& other) { return other.connection == connection; });
  if (had_leader && !has_player(leader_.player)) pass_lead_on();
}

void SharedReview::set_following(ConnectionId connection, bool is_following) {
  for (Participant& participant : participants_)
    if (participant.connection == connection) participant.is_following = is_following;
}

// Neither the old leader nor the new one is left marked as having stepped away.
void SharedReview::give_lead(storage::PlayerId player) {
  for (Participant& participant : participants_)
    if (participant.player == player || participant.player == leader_.player)
      participant.is_following = true;
  leader_ = {.player = player};
  lead_passes_at_.reset();
}

// Someone who follows comes first, because the board then stays where it is.
void SharedReview::pass_lead_on() {
  lead_passes_at_.reset();
  if (participants_.empty()) return;
  const auto follower = std::ranges::find(participants_, true, &Participant::is_following);
  give_lead((follower == participants_.end() ? participants_.front() : *follower).player);
}

void SharedReview::update(const Table& table, std::span<const ConnectionId> departed,
                          Clock::time_point now) {
  for (const ConnectionId connection : departed) leave(connection);
  if (has_ended()) return;
  std::erase_if(participants_, [&](const Participant& participant) {
    return !table.presence().has(participant.connection);
  });

  if (has_player(leader_.player))
    lead_passes_at_.reset();
  else if (!lead_passes_at_)
    lead_passes_at_ = now + from_seconds(table.settings().grace_seconds);
  if (lead_passes_at_ && *lead_passes_at_ <= now) pass_lead_on();
  if (has_player(leader_.player)) leader_ = describe_reviewer(table, leader_.player);
}

void SharedReview::announce(const Table& table, Messages& messages) {
  protocol::out::Reviewers reviewers{.leader = leader_, .leader_connected = !lead_passes_at_};
  for (const storage::PlayerId player : players()) {
    if (player == leader_.player) continue;
    reviewers.others.push_back(describe_reviewer(table, player));
    if (!follows(player)) reviewers.others.back().stepped_away = true;
  }

  const bool is_news = !same(reviewers, last_announced_);
  for (Participant& participant : participants_) {
    if (is_news || participant.is_new) messages.add(participant.connection, reviewers);
    if (std::exchange(participant.is_new, false))
      messages.add(participant.connection, protocol::out::ReviewShown{view_});
  }
  last_announced_ = std::move(reviewers);
}

bool SharedReview::has(ConnectionId connection) const {
  return std::ranges::count(participants_, connection, &Participant::connection) > 0;
}

bool SharedReview::has_player(storage::PlayerId player) const {
  return std::ranges::count(participants_, player, &Participant::player) > 0;
}

std::vector<storage::PlayerId> SharedReview::players() const {
  std::vector<storage::PlayerId> all;
  for (const Participant& participant : participants_)
    if (std::ranges::count(all, participant.player) == 0) all.push_back(participant.player);
  return all;
}

bool SharedReview::follows(storage::PlayerId player) const {
  return std::ranges::any_of(participants_, [&](const Participant& participant) {
    return participant.player == player && participant.is_following;
  });
}

}  // namespace hexhold::server
