#include "server/rooms/guards.hpp"

#include "server/refusal.hpp"

namespace hexhold::server {

Seat require_seat(const Table& table, const Sender& sender) {
  const Viewer seat = table.seat_of(sender.player);
  if (!seat) throw RefusalError{"not_seated", phrases.not_seated};
  return *seat;
}

void require_host(const Table& table, const Sender& sender) {
  if (table.stored_room().host != sender.player.id)
    throw RefusalError{"not_host", phrases.not_host};
}

void require_present(const Table& table, const Sender& sender) {
  if (!table.seat_of(sender.player) && !table.presence().has(sender.connection))
    throw not_in_room();
}

void require_lobby(const Table& table) {
  if (!table.is_lobby()) throw RefusalError{"already_started", phrases.already_started};
}

const State& require_game(const Table& table) {
  if (table.is_lobby()) throw RefusalError{"not_started", phrases.not_started};
  return table.match()->state();
}

const State& require_running_game(const Table& table) {
  if (table.is_over()) throw RefusalError{"game_over", phrases.game_over};
  return require_game(table);
}

void require_place(const Table& table, const std::string& place) {
  const Island& island = *require_game(table).island;
  if (!island.hex_named(place) && !island.corner_named(place) && !island.edge_named(place))
    throw RefusalError{"bad_message", phrases.no_such_place};
}

}  // namespace hexhold::server
