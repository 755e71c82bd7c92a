#include "server/rooms/presence/decide_review.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include "protocol/wire/phrases/together_phrases.hpp"
#include "server/refusal.hpp"
#include "server/rooms/guards.hpp"
#include "server/rooms/lobby/seating.hpp"

namespace hexhold::server {

namespace in = protocol::in;
using protocol::together_phrases;

namespace {

// Everyone is told of everyone, which costs the square of their number.
constexpr int max_reviewing_spectators = 20;
constexpr std::size_t max_tab_letters = 16;

void require_valid_view(const Table& table, const protocol::ReviewView& view) {
  if (!require_game(table).outcome) throw RefusalError{"not_over", phrases.not_over};
  const int last = table.match()->moves();
  if (view.position < 0 || view.position > last)
    throw RefusalError{"bad_message", {together_phrases.bad_position, last}};
  if (view.seat && index(*view.seat) >= table.stored_room().seats.size())
    throw RefusalError{"bad_message", phrases.no_such_seat};

  const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  if (const auto& tab = view.tab; tab && (tab->empty() || tab->size() > max_tab_letters ||
                                          !std::ranges::all_of(*tab, is_letter)))
    throw RefusalError{"bad_message", {together_phrases.bad_tab, max_tab_letters}};
}

/// It counts connections, because each can send messages that go to all the others.
void require_room_in_review(const Table& table, const SharedReview& review, const Sender& sender) {
  const auto is_spectator = [&](storage::PlayerId player) {
    return !seating::seat_of(table.stored_room(), player);
  };
  const storage::PlayerId player = sender.player.id;
  const bool is_awaited = review.leader().player == player && !review.has_player(player);
  if (!is_spectator(player) || is_awaited || review.has(sender.connection)) return;
  if (std::ranges::count_if(review.participants(), is_spectator,
                            &SharedReview::Participant::player) >= max_reviewing_spectators)
    throw RefusalError{"review_full", together_phrases.full};
}

bool is_reviewing(const Table& table, const Sender& sender) {
  return table.review() != nullptr && table.review()->has(sender.connection);
}

const SharedReview& require_reviewing(const Table& table, const Sender& sender) {
  if (!is_reviewing(table, sender))
    throw RefusalError{"not_reviewing", together_phrases.not_reviewing};
  return *table.review();
}

/// A change with a copy of the review, for the caller to edit.
Change edit_review(const SharedReview& review) {
  return {.review = std::make_unique<SharedReview>(review)};
}

}  // namespace

// Starting and joining are one message, so two people who start at once get one leader.
Change decide(const Table& table, const Sender& sender, const in::JoinReview& join) {
  require_valid_view(table, join.view);
  if (!table.presence().has(sender.connection)) throw not_in_room();
  const storage::PlayerId player = sender.player.id;
  const SharedReview* running = table.review();
  Change change = edit_review(running != nullptr ? *running : SharedReview{player, join.view});
  require_room_in_review(table, *change.review, sender);
  change.review->join({.connection = sender.connection,
                       .player = player,
                       .is_following = join.following.value_or(true)});
  return change;
}

// It is never refused, because a page that closes its review may have changed rooms already.
Change decide(const Table& table, const Sender& sender, const in::LeaveReview& /*leave*/) {
  if (!is_reviewing(table, sender)) return {};
  Change change = edit_review(*table.review());
  change.review->leave(sender.connection);
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::FollowReview& follow) {
  Change change = edit_review(require_reviewing(table, sender));
  change.review->set_following(sender.connection, follow.following);
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::LeadReview& lead) {
  const SharedReview& review = require_reviewing(table, sender);
  const storage::PlayerId player = lead.player.value_or(sender.player.id);
  if (player != sender.player.id && review.leader().player != sender.player.id)
    throw RefusalError{"not_leader", together_phrases.not_leader};
  if (!review.has_player(player)) throw RefusalError{"not_reviewing", together_phrases.has_left};

  Change change = edit_review(review);
  change.review->give_lead(player);
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::ShowInReview& show) {
  require_valid_view(table, show.view);
  const SharedReview& review = require_reviewing(table, sender);
  // The lead may have been taken while this was on its way, which is no fault of the sender's.
  if (review.leader().player != sender.player.id) {
    Change correction;
    correction.messages.add(sender.connection, protocol::out::ReviewShown{review.view()});
    return correction;
  }

  Change change = edit_review(review);
  change.review->show(show.view);
  const std::string json = protocol::encode(protocol::out::ReviewShown{show.view});
  for (const auto& participant : review.participants())
    if (participant.connection != sender.connection)
      change.messages.add_json(participant.connection, json);
  return change;
}

Change decide(const Table& table, const Sender& sender, const in::PointInReview& point) {
  const SharedReview& review = require_reviewing(table, sender);
  require_place(table, point.place);

  Change change;
  const std::string json =
      protocol::encode(protocol::out::ReviewPointed{sender.player.id, point.place});
  for (const auto& participant : review.participants())
    change.messages.add_json(participant.connection, json);
  return change;
}

}  // namespace hexhold::server
