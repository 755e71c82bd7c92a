#include "server/rooms/room.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "server/rooms/lobby/seating.hpp"
#include "storage/tables/archive.hpp"

namespace hexhold::server {

namespace {

struct Loaded {
  storage::Room room;
  std::shared_ptr<Match> match;
  std::vector<storage::ChatLine> chat;
  Preview preview;
};

/// Throws unless the game, or the one that a lobby would start, can be set up from what is stored.
Loaded read_contents(storage::Database& database, const storage::Room& room) {
  Loaded loaded{.room = room, .chat = storage::chat_of(database, room.id)};
  if (const auto saved = storage::find_game(database, room.id)) {
    loaded.match = std::make_shared<Match>(seating::setup_of(room), *saved);
    loaded.match->refresh_memory(database, room.id);
  } else {
    loaded.preview.of(room);
  }
  return loaded;
}

std::optional<Loaded> read_room(storage::Database& database, const std::string& code) {
  const auto room = storage::find_room(database, code);
  if (!room || storage::is_upload(database, room->id)) return std::nullopt;
  try {
    return read_contents(database, *room);
  } catch (const std::exception& fault) {
    throw storage::Error{fmt::format("room {}: {}", room->id, fault.what())};
  }
}

/// A `failed` callback for the store.
auto refuse_unread(RequestPtr request) {
  return [request = std::move(request)](const std::string& reason) {
    spdlog::error("A room cannot be read: {}", reason);
    request->refuse({"storage_failed", "The server cannot read that room. Tell whoever runs it."});
  };
}

}  // namespace

Room::Room(Services& services, std::string code)
    : services_{services},
      queue_{services.loop},
      stored_{.code = std::move(code)},
      attendance_{from_seconds(services.settings.grace_seconds)},
      alarm_{services.loop} {}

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
          preview_ = std::move(loaded->preview);
          chat_ = Chat{std::move(loaded->chat)};
          spdlog::debug("Room {} is in memory", stored_.id);
          admit(errand);
        });
      },
      refuse_unread(errand.request));
}

void Room::close() {
  queue_.push(shared_from_this(), [this](const Baton& /*baton*/) { forget(); });
}

void Room::reread() {
  queue_.push(shared_from_this(), [this](const Baton& baton) {
    if (stored_.id == 0) return;
    services_.store.read(
        [code = stored_.code](storage::Database& database) {
          storage::Room room = storage::find_room(database, code).value();
          return Loaded{.room = room, .chat = storage::chat_of(database, room.id)};
        },
        [this, baton](Loaded loaded) {
          chat_ = Chat{std::move(loaded.chat)};
          adopt(loaded.room);
          carry_on();
        },
        [this, baton](const std::string& /*reason*/) { forget(); });
  });
}

void Room::forget() {
  audience_.send_everyone_away();
  carry_on();
  clock_.reset();
  match_.reset();
  stored_ = {.code = stored_.code};
}

void Room::admit(const Errand& errand) {
  const storage::Player& player = errand.client().player;
  storage::Room seated = stored_;
  if (!match_) seating::sit(seated, player);
  if (!match_ || is_running()) seating::take_own_seat(seated, player);

  const Viewer viewer = seating::seat_of(seated, player.id);
  if (!viewer && !stored_.settings.spectators)
    throw Refused{"no_spectators", "There is no seat for you, and the host allows no spectators."};
  with_log(errand, viewer, [this, errand, seated](const Log& log) {
    save(errand, seated, [this, errand, log] { enter(errand.client(), log); });
  });
}

void Room::enter(Client& client, const Log& log) {
  if (client.socket != nullptr && client.room.get() != this) {
    client.leave_room();
    client.room = shared_from_this();
    audience_.add(client);
  }

  if (protocol::out::Room room = description(); audience_.is_news(room))
    audience_.send_room(std::move(room));
  else
    audience_.send_room(std::move(room), client);
  send_state(client, log);
  if (!chat_.lines().empty()) client.send(chat_for(chat_.lines(), client.player.id));
}

void Room::with_log(const Errand& errand, Viewer viewer, std::function<void(const Log&)> then) {
  if (!match_) {
    then({});
    return;
  }
  services_.store.read(
      [room = stored_.id, moves = match_->moves(), viewer](storage::Database& database) {
        return read_log(database, room, moves, viewer);
      },
      [errand, then = std::move(then)](const Log& log) {
        errand.request->attempt([&] { then(log); });
      },
      refuse_unread(errand.request));
}

void Room::send_state(const Client& client, const Log& log) const {
  if (!match_) return;
  protocol::out::State state = match_->state_for(audience_.viewer(client));
  state.log = log;
  client.send(state);
}

void Room::handle(const Errand& errand, const protocol::in::Leave& /*leave*/) {
  const storage::PlayerId player = errand.client().player.id;
  const Viewer seat = audience_.viewer(errand.client());
  storage::Room changed = stored_;
  if (seat && !audience_.has(player, &errand.client())) {
    const auto heir = audience_.first_seated(player);
    if (changed.host == player && heir) changed.host = heir;
    if (!match_) seating::clear(changed, *seat);
  }
  save(errand, std::move(changed), [errand] {
    errand.client().leave_room();
    errand.client().send(protocol::out::Left{});
  });
}

void Room::handle(const Errand& errand, const protocol::in::Rename& /*rename*/) {
  const storage::Player& player = errand.client().player;
  for (Client* other : audience_.clients())
    if (other != &errand.client() && other->player.id == player.id) other->player = player;

  storage::Room changed = stored_;
  if (!match_ || is_running()) seating::take_own_seat(changed, player);
  save(errand, std::move(changed), [] {});
}

void Room::remove(const Client& client) {
  audience_.remove(client);
  carry_on();
}

void Room::save(const Errand& errand, storage::Room changed, const Task& then) {
  const auto finish = [this, errand, then] {
    if (errand.request) errand.request->attempt(then);
    carry_on();
  };
  if (changed == stored_) {
    finish();
    return;
  }
  const auto room = std::make_shared<const storage::Room>(std::move(changed));
  services_.store.write(
      [room](storage::Database& database) { storage::update_room(database, *room); },
      [this, room, finish] {
        adopt(*room);
        finish();
      },
      on_unstored(errand));
}

void Room::adopt(const storage::Room& changed) {
  if (seating::bot_seats(changed) != seating::bot_seats(stored_)) bots_.reset();
  if (changed.settings.timer != stored_.settings.timer) clock_.reset();
  stored_ = changed;

  if (!stored_.settings.spectators) audience_.send_spectators_away();
  std::erase_if(audience_.seat_requests, [this](const auto& request) {
    return seating::seat_of(stored_, request.first) || !can_be_asked_for(request.second);
  });
}

std::function<void(const std::string&)> Room::on_unstored(const Errand& errand) {
  if (errand.request) return refuse_unstored(errand.request);
  return [this, errand](const std::string& reason) { falter(reason); };
}

Asker Room::asker(const Errand& errand) const {
  const Client& client = errand.client();
  return {.player = client.player.id,
          .seat = audience_.viewer(client),
          .is_host = client.player.id == stored_.host,
          .game = match_ ? &match_->state() : nullptr,
          .away = seating::seats_where(stored_, [this](const storage::Seat& seat) {
            return attendance_.is_away(seat.player);
          })};
}

protocol::out::Room Room::description() {
  attendance_.take(audience_.absent(), Clock::now());
  protocol::out::Room room = describe(stored_, match_.get(), audience_, attendance_);
  if (!match_) room.preview = preview_.of(stored_);
  return room;
}

}  // namespace hexhold::server
