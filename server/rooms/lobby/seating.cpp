#include "server/rooms/lobby/seating.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "bots/bot.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/core/game.hpp"
#include "server/identity/secrets.hpp"
#include "server/identity/unicode.hpp"
#include "server/refusal.hpp"
#include "server/rooms/presence/seat_history.hpp"
#include "server/rooms/stored_values.hpp"

namespace hexhold::server::seating {

namespace {

constexpr auto bot_names = std::to_array<std::string_view>({
    "Alder",
    "Bramble",
    "Clover",
    "Fern",
    "Hazel",
    "Juniper",
    "Linden",
    "Maple",
    "Olive",
    "Poppy",
    "Rowan",
    "Sage",
    "Tansy",
    "Thistle",
    "Willow",
    "Wren",
});

bool is_used(const storage::Room& room, std::string storage::Seat::* field, std::string_view text) {
  return std::ranges::find(room.seats, text, field) != room.seats.end();
}

std::string unused_color(const storage::Room& room) {
  for (std::uint8_t number = 0;; ++number)
    if (auto color = stored_word(protocol::Color{number});
        !is_used(room, &storage::Seat::color, color))
      return color;
}

std::string unused_bot_name(const storage::Room& room) {
  for (;;)
    if (const auto name = bot_names.at(random_below(bot_names.size()));
        !is_used(room, &storage::Seat::name, name))
      return std::string{name};
}

/// Whether anyone else goes by that name: in a seat, or in the log as a person who once had one.
bool is_name_taken(const storage::Room& room, storage::PlayerId player, const std::string& name) {
  const std::string folded = fold_text(name);
  const auto is_namesake = [&](const auto& other) {
    return other.player != player && fold_text(other.name) == folded;
  };
  return std::ranges::any_of(room.seats, is_namesake) ||
         std::ranges::any_of(room.history, [&](const storage::SeatEvent& event) {
           return event.holder.player && is_namesake(event.holder);
         });
}

std::string distinct_name(const storage::Room& room, const storage::Player& player) {
  std::string name = player.name;
  for (int number = 2; is_name_taken(room, player.id, name); ++number)
    name = fmt::format("{} ({})", player.name, number);
  return name;
}

Seat best_free_seat(const storage::Room& room, Seats free, storage::PlayerId player) {
  for (const std::optional<storage::PlayerId> former : {std::optional{player}, {}})
    for (const Seat seat : free)
      if (player_before_fork(room, seat) == former) return seat;
  return free.front();
}

template <class Test>
bool remove_last(std::vector<storage::Seat>& seats, Test test) {
  const auto found = std::find_if(seats.rbegin(), seats.rend(), test);
  if (found == seats.rend()) return false;
  seats.erase(std::prev(found.base()));
  return true;
}

void ensure_host(storage::Room& room) {
  if (seat_of(room, room.host)) return;
  const auto person =
      std::ranges::find_if(room.seats, [](const auto& seat) { return seat.player.has_value(); });
  room.host = person == room.seats.end() ? std::nullopt : person->player;
}

}  // namespace

std::optional<Seat> seat_of(const storage::Room& room, std::optional<storage::PlayerId> player) {
  const auto found = std::ranges::find(room.seats, player, &storage::Seat::player);
  if (!player || found == room.seats.end()) return std::nullopt;
  return static_cast<Seat>(found - room.seats.begin());
}

storage::Seat& at(storage::Room& room, Seat seat) {
  if (index(seat) >= room.seats.size()) throw RefusalError{"bad_message", phrases.no_such_seat};
  return room.seats[index(seat)];
}

Seats bot_seats(const storage::Room& room) {
  return seats_where(room, [](const storage::Seat& seat) { return seat.bot.has_value(); });
}

Seats abandon_votes(const storage::Room& room) {
  return seats_where(room, [](const storage::Seat& seat) { return seat.votes_to_abandon; });
}

void configure(storage::Room& room, const Setup& setup, storage::SharedMapCopy own_map) {
  room.own_map = std::move(own_map);
  room.variant = setup.game->info().id;
  room.options = protocol::write_options(setup);
  while (std::cmp_less(room.seats.size(), setup.seats))
    room.seats.push_back({.color = unused_color(room)});
  while (std::cmp_greater(room.seats.size(), setup.seats))
    if (!remove_last(room.seats, [](const auto& seat) { return seat.is_free(); }) &&
        !remove_last(room.seats, [](const auto& seat) { return seat.bot.has_value(); }))
      throw RefusalError{"seats_taken", phrases.seats_taken};
}

void take_free_seat(storage::Room& room, const storage::Player& player) {
  const Seats free = seats_where(room, std::mem_fn(&storage::Seat::is_free));
  if (free.any() && !seat_of(room, player.id) && !room.removed.contains(player.id))
    give(room, best_free_seat(room, free, player.id), player);
}

void give(storage::Room& room, Seat seat, const storage::Player& player) {
  storage::Seat& given = at(room, seat);
  given = {.player = player.id, .color = given.color};
  given.name = distinct_name(room, player);
  for (storage::Seat& other : room.seats) other.refusing.reset(index(seat));
  room.removed.erase(player.id);
  ensure_host(room);
}

void rename(storage::Room& room, const storage::Player& player) {
  if (const auto seat = seat_of(room, player.id))
    at(room, *seat).name = distinct_name(room, player);
}

void add_bot(storage::Room& room, std::string_view level) {
  if (!bots::level_named(level)) throw RefusalError{"bad_message", phrases.no_such_level};
  const Seats free = seats_where(room, std::mem_fn(&storage::Seat::is_free));
  if (free.empty()) throw RefusalError{"room_full", phrases.room_full};
  seat_bot(room, free.front(), level);
}

void seat_bot(storage::Room& room, Seat seat, std::string_view level) {
  at(room, seat).name = unused_bot_name(room);
  at(room, seat).bot = level;
}

void seat_stand_in(storage::Room& room, Seat seat) {
  at(room, seat).bot = bots::name_of(bots::Level::normal);
}

void clear(storage::Room& room, Seat seat) {
  storage::Seat& cleared = at(room, seat);
  cleared = {.color = cleared.color};
  ensure_host(room);
}

void reorder(storage::Room& room, const List<Seat, max_seats>& order) {
  std::vector<storage::Seat> seats;
  Seats named;
  for (const Seat seat : order) {
    seats.push_back(at(room, seat));
    named.add(seat);
  }
  if (seats.size() != room.seats.size() || named != Seats::first(seats.size()))
    throw RefusalError{"bad_message", phrases.bad_seat_order};
  room.seats = std::move(seats);
}

void set_color(storage::Room& room, Seat seat, protocol::Color color) {
  storage::Seat& own = room.seats[index(seat)];
  const auto holder = std::ranges::find(room.seats, stored_word(color), &storage::Seat::color);
  if (holder != room.seats.end()) {
    if (holder->player && holder->player != own.player)
      throw RefusalError{"color_taken", phrases.color_taken};
    holder->color = own.color;
  }
  own.color = stored_word(color);
}

}  // namespace hexhold::server::seating
