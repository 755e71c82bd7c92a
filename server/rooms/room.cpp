#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/seat_messages.hpp"
#include "server/rooms/seating.hpp"

namespace hexhold::server {

using protocol::RoomStatus;

namespace {

struct Loaded {
  storage::Room room;
  std::shared_ptr<Match> match;
};

std::optional<Loaded> read_room(storage::Database& database, const std::string& code) {
  auto room = storage::find_room(database, code);
  if (!room) return std::nullopt;
  const auto saved = storage::find_game(database, room->id);
  auto match = saved ? std::make_shared<Match>(seating::setup_of(*room), *saved) : nullptr;
  return Loaded{.room = std::move(*room), .match = std::move(match)};
}

}  // namespace

Room::Room(Services& services, std::string code)
    : services_{services}, queue_{services.loop}, stored_{.code = std::move(code)} {}

void Room::handle(const Errand& errand, const protocol::in::Join& /*join*/) {
  if (stored_.id == 0)
    load(errand);
  else
    admit(errand);
}

void Room::load(const Errand& errand) {
  services_.store.read(
      [code = stored_.code](storage::Database& database) { return read_room(database, code); },
      [this, errand](std::optional<Loaded> loaded) {
        errand.request->attempt([&] {
          if (!loaded) {
            services_.limits.wrong_codes.spend(errand.client().address, Clock::now());
            throw no_such_room();
          }
          stored_ = std::move(loaded->room);
          match_ = std::move(loaded->match);
          spdlog::debug("Room {} is in memory", stored_.id);
          admit(errand);
        });
      },
      refuse_unread(errand));
}

void Room::admit(const Errand& errand) {
  storage::Room seated = stored_;
  if (status() == RoomStatus::lobby) seating::sit(seated, errand.client().player);
  if (status() != RoomStatus::finished) seating::show_name(seated, errand.client().player);
  const bool seats_changed = seated != stored_;

  save(errand, std::move(seated), [this, errand, seats_changed] {
    if (!match_) {
      enter(errand.client(), seats_changed, {});
      return;
    }
    services_.store.read(
        [room = stored_.id, seq = match_->seq(), viewer = audience_.viewer(errand.client())](
            storage::Database& database) { return read_log(database, room, seq, viewer); },
        [this, errand, seats_changed](std::vector<protocol::LogEntry> log) {
          errand.request->attempt([&] { enter(errand.client(), seats_changed, std::move(log)); });
        },
        refuse_unread(errand));
  });
}

void Room::enter(Client& client, bool seats_changed, std::vector<protocol::LogEntry> log) {
  const Viewer viewer = audience_.viewer(client);
  const bool comes_online = viewer && !audience_.is_connected(stored_.seats[index(*viewer)]);
  if (client.socket != nullptr && client.room.get() != this) {
    client.leave_room();
    client.room = shared_from_this();
    audience_.add(client);
  }

  if (seats_changed || comes_online)
    audience_.send_room(status());
  else
    audience_.send_room(status(), client);
  if (!match_) return;

  protocol::out::State state = protocol::state_for(match_->state(), match_->seq(), viewer);
  state.log = std::move(log);
  client.send(state);
  if (!bots_) wake_bots();
}

void Room::handle(const Errand& errand, const protocol::in::Leave& /*leave*/) {
  const Viewer seat = audience_.viewer(errand.client());
  const bool frees_seat = seat && status() == RoomStatus::lobby;
  storage::Room changed = stored_;
  if (frees_seat) seating::clear(changed, *seat);

  save(errand, std::move(changed), [this, errand, frees_seat] {
    errand.client().leave_room();
    errand.client().send(protocol::out::Left{});
    if (frees_seat) audience_.send_room(status());
  });
}

void Room::handle(const Errand& errand, const protocol::in::Rename& /*rename*/) {
  if (status() == RoomStatus::finished) return;
  storage::Room changed = stored_;
  seating::show_name(changed, errand.client().player);
  if (changed != stored_) save_and_tell(errand, std::move(changed));
}

void Room::remove(const Client& client) {
  audience_.remove(client);
  const Viewer seat = audience_.viewer(client);
  if (audience_.empty())
    bots_.reset();
  else if (seat && !audience_.is_connected(stored_.seats[index(*seat)]))
    audience_.send_room(status());
}

void Room::save(const Errand& errand, storage::Room changed, const Task& then) {
  if (changed == stored_) {
    then();
    return;
  }
  const auto room = std::make_shared<const storage::Room>(std::move(changed));
  services_.store.write(
      [room](storage::Database& database) { storage::update_room(database, *room); },
      [this, errand, room, then] {
        stored_ = *room;
        errand.request->attempt(then);
      },
      refuse_unstored(errand.request));
}

void Room::save_and_tell(const Errand& errand, storage::Room changed) {
  save(errand, std::move(changed), [this] { audience_.send_room(status()); });
}

std::function<void(const std::string&)> Room::refuse_unread(const Errand& errand) {
  return [errand](const std::string& reason) {
    spdlog::error("A room cannot be read: {}", reason);
    errand.request->refuse(
        {"storage_failed", "The server cannot read that room. Tell whoever runs it."});
  };
}

RoomStatus Room::status() const {
  if (!match_) return RoomStatus::lobby;
  return match_->is_over() ? RoomStatus::finished : RoomStatus::playing;
}

Seat Room::require_seat(const Client& client) const {
  if (const Viewer seat = audience_.viewer(client)) return *seat;
  throw Refused{"not_seated", "You are watching, so you cannot do that."};
}

}  // namespace hexhold::server
