#include "server/rooms/presence/seat_history.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "server/rooms/stored_values.hpp"

namespace hexhold::server {

using protocol::SeatEventKind;

namespace {

bool is_of_kind(const storage::SeatEvent& event, SeatEventKind kind) {
  return from_word<SeatEventKind>(event.kind) == kind;
}

bool changes_hands(const storage::SeatEvent& event) {
  return is_of_kind(event, SeatEventKind::taken_over) ||
         is_of_kind(event, SeatEventKind::played_on);
}

}  // namespace

void add_seat_event(storage::Room& room, SeatEventKind kind, Seat seat, int moves) {
  room.history.push_back({.moves = moves,
                          .seat = static_cast<int>(seat),
                          .kind = stored_word(kind),
                          .holder = holder_at(room, seat, room.history.size())});
}

void rewind_history(storage::Room& room, int moves) {
  for (storage::SeatEvent& event : room.history) event.moves = std::min(event.moves, moves);
}

storage::Holder holder_at(const storage::Room& room, Seat seat, std::size_t length) {
  for (const storage::SeatEvent& later : room.history | std::views::drop(length))
    if (later.seat == static_cast<int>(seat) && changes_hands(later)) return later.holder;
  const storage::Seat& now = room.seats.at(index(seat));
  return {.player = now.player, .bot = now.bot, .name = now.name};
}

std::optional<Seat> lost_seat_of(const storage::Room& room, storage::PlayerId player) {
  for (const storage::SeatEvent& event : room.history | std::views::reverse) {
    if (is_of_kind(event, SeatEventKind::played_on)) break;  // What is older was another game.
    if (changes_hands(event) && event.holder.player == player) return static_cast<Seat>(event.seat);
  }
  return std::nullopt;
}

std::optional<storage::PlayerId> player_before_fork(const storage::Room& room, Seat seat) {
  for (const storage::SeatEvent& event : room.history | std::views::reverse)
    if (event.seat == static_cast<int>(seat) && is_of_kind(event, SeatEventKind::played_on))
      return event.holder.player;
  return std::nullopt;
}

std::vector<storage::SeatEvent> history_of_branch(const storage::Room& played, int moves) {
  const auto fork = std::ranges::lower_bound(played.history, moves, {}, &storage::SeatEvent::moves);
  std::vector<storage::SeatEvent> history{played.history.begin(), fork};
  const std::size_t inherited = history.size();
  for (const Seat seat : Seats::first(played.seats.size()))
    history.push_back({.moves = moves,
                       .seat = static_cast<int>(seat),
                       .kind = stored_word(SeatEventKind::played_on),
                       .holder = holder_at(played, seat, inherited)});
  return history;
}

std::vector<protocol::SeatEvent> describe_history(const storage::Room& room) {
  std::vector<protocol::SeatEvent> described;
  for (const storage::SeatEvent& event : room.history) {
    const auto seat = static_cast<Seat>(event.seat);
    protocol::SeatEvent told{.moves = event.moves,
                             .seat = seat,
                             .kind = from_word<SeatEventKind>(event.kind),
                             .name = event.holder.name,
                             .level = event.holder.player ? std::nullopt : event.holder.bot};
    if (changes_hands(event)) told.successor = holder_at(room, seat, described.size() + 1).name;
    described.push_back(std::move(told));
  }
  return described;
}

}  // namespace hexhold::server
