#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "protocol/setup.hpp"
#include "server/rooms/room.hpp"
#include "server/rooms/seating.hpp"

namespace hexhold::server {

void Room::handle(const Errand& errand, const protocol::in::Configure& configure) {
  require_host_in_lobby(errand.client());
  storage::Room changed = stored_;
  seating::configure(
      changed, protocol::read_setup(configure.variant, configure.seats, configure.options.json));
  save_and_tell(errand, std::move(changed));
}

void Room::handle(const Errand& errand, const protocol::in::AddBot& add_bot) {
  require_host_in_lobby(errand.client());
  storage::Room changed = stored_;
  seating::add_bot(changed, add_bot.level);
  save_and_tell(errand, std::move(changed));
}

void Room::handle(const Errand& errand, const protocol::in::ClearSeat& clear_seat) {
  require_host_in_lobby(errand.client());
  storage::Room changed = stored_;
  seating::clear(changed, clear_seat.seat);
  save_and_tell(errand, std::move(changed));
}

void Room::handle(const Errand& errand, const protocol::in::SetColor& set_color) {
  require_lobby();
  storage::Room changed = stored_;
  seating::set_color(changed, require_seat(errand.client()), set_color.color);
  save_and_tell(errand, std::move(changed));
}

void Room::handle(const Errand& errand, const protocol::in::Start& /*start*/) {
  require_host_in_lobby(errand.client());
  if (std::ranges::any_of(stored_.seats, &storage::Seat::is_free))
    throw Refused{"seats_free", "Fill every seat first, with a friend or a bot."};

  const auto match = std::make_shared<Match>(seating::setup_of(stored_));
  services_.store.write(
      [room = stored_.id, opening = match->opening()](storage::Database& database) {
        storage::add_game(database, room, opening);
      },
      [this, errand, match] {
        match_ = match;
        spdlog::info("Room {} starts {} for {}", stored_.id, stored_.variant, stored_.seats.size());
        audience_.send_room(status());
        audience_.send_first_state(*match_);
        wake_bots();
      },
      refuse_unstored(errand.request));
}

void Room::require_lobby() const {
  if (match_) throw Refused{"already_started", "The game has started already."};
}

void Room::require_host_in_lobby(const Client& client) const {
  if (client.player.id != stored_.host) throw Refused{"not_host", "Only the host can do that."};
  require_lobby();
}

}  // namespace hexhold::server
