#include "server/rooms/room.hpp"

#include <spdlog/spdlog.h>

#include <ctime>
#include <utility>

#include "server/notify/news.hpp"
#include "server/notify/notifier.hpp"
#include "server/rooms/lobby/preview.hpp"
#include "server/rooms/lobby/seating.hpp"
#include "server/rooms/persistence.hpp"
#include "server/rooms/registry.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

constexpr std::chrono::seconds retry_delay{2};

Done refuse_unreadable_room(const std::string& reason) {
  spdlog::error("A room cannot be read: {}", reason);
  throw RefusalError{"storage_failed", phrases.cannot_read_room};
}

Instant present_instant() { return {Clock::now(), std::time(nullptr)}; }

/// Whether a message names its room, and so may come from outside it.
bool comes_with_code(const RoomRequest& message) {
  return std::holds_alternative<in::Join>(message) ||
         std::holds_alternative<in::ReadInvitation>(message);
}

}  // namespace

Room::Room(Services& services, const RoomRegistry& rooms, std::string code)
    : services_{services}, rooms_{rooms}, code_{std::move(code)}, timer_{services.loop} {}

Continuation<Done> Room::with_lock(Work work) {
  return WithLock{services_.room_locks, code_,
                  [keep_alive = shared_from_this(), work = std::move(work)] { return work(); }};
}

Continuation<Done> Room::receive(Client& client, RoomRequest message) {
  return with_lock([this, &client, message = std::move(message)] {
    if (table_) return decide_and_commit(client, message);
    if (comes_with_code(message)) return load_and_decide(client, message);
    throw not_in_room();  // The room was closed while the message waited.
  });
}

Continuation<Done> Room::load(Work then) {
  const auto read = [self = shared_from_this(), then = std::move(then)](Database& database) {
    const std::shared_ptr<Table> table =
        read_table(database, self->services_.settings, self->rooms_.uptime(), self->code_);
    return OnLoop{[self, table, then] {
      self->table_ = table;
      if (table) spdlog::debug("Room {} is in memory", table->stored_room().id);
      return then();
    }};
  };
  return OnReader{read, refuse_unreadable_room};
}

Continuation<Done> Room::load_and_decide(Client& client, const RoomRequest& message) {
  return load([this, &client, message] {
    if (table_) return decide_and_commit(client, message);
    services_.limits.count_wrong_code(client.address, code_);
    throw no_such_room();
  });
}

Continuation<Done> Room::decide_and_commit(Client& client, const RoomRequest& message) {
  Change change = table_->decide({client.id, client.player, present_instant()}, message);
  // Only what the table has accepted counts against a limit.
  const bool is_seated = table_->seat_of(client.player).has_value();
  if (change.chat && !services_.limits.try_chat(client.player.id, client.address, is_seated))
    throw too_fast();
  if (change.rematch) services_.limits.count_new_room(client.address);
  if (table_->needs_new_preview(change) && change.room->own_map)
    return deal_and_commit(std::move(change));
  return commit(std::move(change));
}

Continuation<Done> Room::deal_and_commit(Change decided) {
  auto change = std::make_shared<Change>(std::move(decided));
  return OnWorker{[self = shared_from_this(), change] {
    change->preview = preview_of(*change->room);
    return OnLoop{[self, change] { return self->commit(std::move(*change)); }};
  }};
}

// Nobody hears of a change before it is on disk. If the write fails, the table is as it was.
Continuation<Done> Room::commit(Change decided) {
  auto change = std::make_shared<Change>(std::move(decided));
  OnLoop then_publish{[self = shared_from_this(), change] {
    self->publish(std::move(*change));
    return Done{};
  }};
  auto store_and_read = [room = table_->stored_room().id, change, news = news_of(*table_, *change),
                         then_publish](Database& database) {
    store_change(database, room, *change);
    change->has_queued_notices = storage::queue_notices(database, room, news);
    read_log_entries(database, room, *change);
    return then_publish;
  };

  if (change->has_something_to_store()) return OnWriter{std::move(store_and_read)};
  // A join that changes no seat only reads, and need not wait for other rooms' writes.
  if (change->has_something_to_read())
    return OnReader{std::move(store_and_read), refuse_unreadable_room};
  return then_publish;
}

void Room::publish(Change change) {
  if (change.arrival) {
    Client* client = services_.clients.find(change.arrival->connection);
    if (client == nullptr) {
      change.arrival.reset();  // Its socket closed during the commit.
    } else if (client->room.get() != this) {
      client->leave_room();
      client->room = shared_from_this();
    }
  }
  if (change.renamed)
    for (const Member& member : table_->presence().members())
      if (member.player.id == change.renamed->id)
        services_.clients.find(member.connection)->player = *change.renamed;

  const storage::Room& room = table_->stored_room();
  if (change.new_match)
    spdlog::info("Room {} starts {} for {}", room.id, room.variant, room.seats.size());
  if (!change.moves.empty() && change.moves.back().state->outcome)
    spdlog::info("Room {} has finished after {} moves", room.id, change.moves.back().stored.number);
  if (change.has_queued_notices) services_.notifier->wake();
  services_.counters.moves += std::ssize(change.moves);

  // Whoever is still on the last game's end screen must hear that the next one has begun.
  if (change.predecessor) rooms_.refresh({.changed = {*change.predecessor}});
  send(table_->apply(std::move(change), Clock::now()));
}

// Every change of the table ends here, so this is also where the room plans what follows from it.
void Room::send(const Outbox& outbox) {
  for (const auto& [to, json] : outbox.messages.list)
    if (const Client* client = services_.clients.find(to)) client->socket->send(json);
  for (const ConnectionId connection : outbox.departed)
    if (Client* client = services_.clients.find(connection)) client->room.reset();
  turn_warning_.follow(*table_);
  schedule_bots();
  schedule_due_work();
  if (!table_->presence().empty() || !table_->is_schedule_due(Clock::now())) end_catching_up(true);
}

void Room::disconnect(ConnectionId connection) {
  if (table_) send(table_->disconnect(connection, Clock::now()));
}

void Room::catch_up(std::function<void(bool)> done) {
  on_caught_up_ = std::move(done);
  const Work resume = [this]() -> Continuation<Done> {
    if (!table_) throw no_such_room();
    send(table_->tick(Clock::now()));
    return Done{};
  };
  services_.dispatcher.run<Done>(
      with_lock([this, resume] { return table_ ? resume() : load(resume); }),
      [self = shared_from_this()](const Try<Done>& outcome) {
        if (outcome.thrown) self->end_catching_up(false);
      });
}

void Room::end_catching_up(bool has_succeeded) {
  if (on_caught_up_) std::exchange(on_caught_up_, nullptr)(has_succeeded);
}

void Room::close() {
  run_unprompted([this] { return unload(); });
}

void Room::reload() {
  run_unprompted([this]() -> Continuation<Done> {
    if (!table_) return Done{};
    const auto read = [self = shared_from_this()](Database& database) {
      const storage::Room room = storage::find_room(database, self->code_).value();
      return OnLoop{[self, room, chat = read_chat(database, room.id),
                     schedule = storage::find_schedule(database, room.id)] {
        self->send(self->table_->reload(room, chat, schedule, Clock::now()));
        return Done{};
      }};
    };
    return OnReader{read, [this](const std::string& /*reason*/) { return unload(); }};
  });
}

Done Room::unload() {
  if (table_) send(table_->close());
  bots_.reset();
  timer_.cancel();
  table_.reset();
  end_catching_up(true);
  return {};
}

void Room::schedule_bots() {
  const Seats seats = table_->may_bots_move() ? seating::bot_seats(table_->stored_room()) : Seats{};
  if (bots_ && bots_->seats() != seats) bots_.reset();
  if (seats.empty()) return;

  const auto submit = [this](int seq, const SeatMove& move) {
    run_unprompted([this, seq, move]() -> Continuation<Done> {
      if (auto change =
              table_ ? table_->decide_bot_move(seq, move, present_instant()) : std::nullopt)
        return commit(std::move(*change));
      return Done{};
    });
  };
  if (!bots_) bots_ = std::make_shared<BotDriver>(services_, *table_, submit);
  bots_->keep_up();
}

void Room::schedule_due_work() {
  timer_.cancel();
  const Clock::time_point now = Clock::now();
  if (retry_at_ <= now) retry_at_.reset();
  const auto deadline = earliest(table_->next_deadline(now), retry_at_);
  if (deadline && table_->goes_on())
    timer_.start(*deadline - now, [this] { send(table_->tick(Clock::now())); });
  if (retry_at_ || is_due_work_queued_ || !table_->has_due_work(now)) return;

  is_due_work_queued_ = true;
  run_unprompted([this]() -> Continuation<Done> {
    is_due_work_queued_ = false;
    // The table is asked again, because a player's message may have got the lock first.
    if (auto change = table_ ? table_->decide_due_work(present_instant()) : std::nullopt)
      return commit(std::move(*change));
    return Done{};
  });
}

void Room::run_unprompted(Work work) {
  const auto finish = [self = shared_from_this()](Try<Done> outcome) {
    try {
      outcome.get();
    } catch (const std::exception& fault) {
      spdlog::error("Room {} cannot go on by itself, and will try again: {}",
                    self->table_->stored_room().id, fault.what());
      self->retry_at_ = Clock::now() + retry_delay;
      if (self->bots_) self->bots_->schedule(retry_delay);
      self->schedule_due_work();
      self->end_catching_up(false);
    }
  };
  services_.dispatcher.run<Done>(with_lock(std::move(work)), finish);
}

}  // namespace hexhold::server
