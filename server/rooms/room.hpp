#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/notify/turn_warning.hpp"
#include "server/rooms/match/bot_driver.hpp"
#include "server/rooms/table.hpp"
#include "server/services.hpp"

namespace hexhold::server {

class RoomRegistry;

/// Connects a Table to the database, the sockets and the clock. The table decides what a message
/// does, and `commit` stores that and then tells everyone. The room's lock keeps each message's
/// decision and commit apart from the next one's.
///
/// A room is owned by its clients, its unfinished requests and, while a daily game has work, the
/// Scheduler. It leaves memory with the last of them.
class Room : public std::enable_shared_from_this<Room> {
 public:
  /// The first `join` or `read_invitation` reads the table from the database.
  Room(Services& services, const RoomRegistry& rooms, std::string code);

  /// Handles a message once all earlier ones in this room are finished.
  Continuation<Done> receive(Client& client, RoomRequest message);
  /// A connection has closed, or moved to another room.
  void disconnect(ConnectionId connection);

  /// Reads the table, and does all that its daily game can do without people. Then it calls `done`,
  /// with false if it has failed.
  void catch_up(std::function<void(bool)> done);

  /// The room has been ended in the database, so everyone is sent away.
  void close();
  /// Its seats, its chat or its rematch have changed in the database, so they are read again.
  void reload();

  const std::string& code() const { return code_; }
  storage::SharedMapCopy own_map() const {
    return table_ ? table_->stored_room().own_map : nullptr;
  }
  std::int64_t sockets() const { return table_ ? std::ssize(table_->presence().members()) : 0; }

 private:
  using Work = std::function<Continuation<Done>()>;

  Continuation<Done> with_lock(Work work);
  /// Reads the table, which is still null afterwards if there is no such room.
  Continuation<Done> load(Work then);
  Continuation<Done> load_and_decide(Client& client, const RoomRequest& message);
  Continuation<Done> decide_and_commit(Client& client, const RoomRequest& message);
  /// A player's map may be too slow to deal on the loop.
  Continuation<Done> deal_and_commit(Change decided);
  Continuation<Done> commit(Change decided);
  void publish(Change change);
  void send(const Outbox& outbox);
  Done unload();

  void schedule_bots();
  void schedule_due_work();
  /// Runs work that no client waits for. If it fails, the room tries again a little later.
  void run_unprompted(Work work);
  void end_catching_up(bool has_succeeded);

  Services& services_;
  const RoomRegistry& rooms_;
  std::string code_;
  std::shared_ptr<Table> table_;     ///< Null until it is read, and after `close`.
  std::shared_ptr<BotDriver> bots_;  ///< Null while no bot may move.
  Timer timer_;
  TurnWarning turn_warning_{services_};
  bool is_due_work_queued_ = false;
  std::optional<Clock::time_point> retry_at_;
  std::function<void(bool)> on_caught_up_;
};

}  // namespace hexhold::server
