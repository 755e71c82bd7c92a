#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/wire/messages.hpp"
#include "server/rooms/lobby/settings.hpp"
#include "server/rooms/match/bot_driver.hpp"
#include "server/rooms/match/match.hpp"
#include "server/rooms/match/turn_clock.hpp"
#include "server/rooms/presence/attendance.hpp"
#include "server/rooms/presence/chat.hpp"
#include "server/rooms/presence/presence.hpp"
#include "server/rooms/room_message.hpp"
#include "server/rooms/work_queue.hpp"
#include "server/services.hpp"
#include "server/sessions/client.hpp"

namespace hexhold::server {

/// A lobby, and then its game. It holds only what is on disk, bar the time and who is here: every
/// change is worked out on a copy, stored, and only then adopted and told. Its clients and its
/// unfinished work own it, so it leaves memory with the last of them.
class Room : public std::enable_shared_from_this<Room> {
 public:
  /// The first `Join` reads the room from storage.
  Room(Services& services, std::string code);

  /// Deals with a message once those before it, from anyone, are done.
  template <class Message>
  void receive(RequestPtr request, Message message) {
    queue_.push(shared_from_this(), [this, request = std::move(request),
                                     message = std::move(message)](const Baton& baton) {
      request->attempt([&] { handle(Errand{request, baton}, message); });
    });
  }

  /// The client has gone. Its player keeps their seat.
  void remove(const Client& client);

  /// For when the admin or the caretaker has changed what is stored. `close` sends everyone away
  /// and forgets the room; `reread` takes up its seats, settings and chat.
  void close();
  void reread();

  std::int64_t sockets() const { return std::ssize(audience_.clients()); }

 private:
  /// Work whose turn has come. The room and the client go on when its last copy is gone.
  struct Errand {
    RequestPtr request;  ///< Null for what the room does by itself.
    Baton baton;

    Client& client() const { return request->client(); }
  };
  using Log = std::vector<protocol::LogEntry>;

  // Comings and goings, and the room's stored side: room.cpp.
  void handle(const Errand& errand, const protocol::in::Join& join);
  void handle(const Errand& errand, const protocol::in::Leave& leave);
  void handle(const Errand& errand, const protocol::in::Rename& rename);
  template <class Amendment>
  void handle(const Errand& errand, const Amendment& amendment) {
    storage::Room changed = stored_;
    amend(changed, asker(errand), amendment);
    save(errand, std::move(changed), [this] { audience_.send_room(description()); });
  }
  void load(const Errand& errand);
  void forget();
  void admit(const Errand& errand);
  void enter(Client& client, const Log& log);
  /// Reads what `viewer` was told of the game, if there is one.
  void with_log(const Errand& errand, Viewer viewer, std::function<void(const Log&)> then);
  void send_state(const Client& client, const Log& log) const;
  /// Stores `changed`, if it differs, and adopts it; then runs `then`, and carries on.
  void save(const Errand& errand, storage::Room changed, const Task& then);
  void adopt(const storage::Room& changed);
  std::function<void(const std::string&)> on_unstored(const Errand& errand);
  Asker asker(const Errand& errand) const;
  protocol::out::Room description();

  // Moves: room_game.cpp.
  void handle(const Errand& errand, const protocol::in::Start& start);
  void handle(const Errand& errand, const protocol::in::Move& move);
  void handle(const Errand& errand, const protocol::in::MoveBatch& batch);
  void handle(const Errand& errand, const protocol::in::Undo& undo);
  void handle(const Errand& errand, const protocol::in::Explain& explain);
  void handle(const Errand& errand, const protocol::in::Point& point);
  Seat require_mover(const Errand& errand, const std::optional<std::string>& id) const;
  void require_play_to_go_on() const;
  bool is_too_long() const;
  void play(const Errand& errand, std::span<const SeatMove> moves);
  void follow(TurnClock::Change change);

  // Chat, latecomers and the next game: room_company.cpp.
  void handle(const Errand& errand, const protocol::in::Say& say);
  void handle(const Errand& errand, const protocol::in::React& react);
  void handle(const Errand& errand, const protocol::in::AskSeat& ask);
  void handle(const Errand& errand, const protocol::in::AnswerSeat& answer);
  void handle(const Errand& errand, const protocol::in::Rematch& rematch);
  void post(const Errand& errand, const storage::ChatLine& line);
  void require_present(const Client& client) const;
  bool can_be_asked_for(Seat seat) const;

  // What the room does by itself: room_duties.cpp.
  /// Follows every change: tells what is news, and starts or stops bots, timers and duties.
  void carry_on();
  void run_bots();
  void run_clock();
  void set_alarm();
  void play_for_bot(int seq, const SeatMove& move);
  void do_duty(const Errand& errand);
  std::optional<storage::PlayerId> due_host() const;
  std::optional<SeatMove> due_move() const;
  void falter(std::string_view reason);
  bool is_running() const { return match_ && !match_->is_over(); }

  Services& services_;
  WorkQueue queue_;
  storage::Room stored_;
  std::shared_ptr<Match> match_;  ///< Null in the lobby.
  Chat chat_;
  Preview preview_;
  Audience audience_{stored_};
  Attendance attendance_;
  std::shared_ptr<BotDriver> bots_;  ///< Null while they are not to move.
  std::optional<TurnClock> clock_;
  Timer alarm_;
  bool duty_is_queued_ = false;
  std::optional<Clock::time_point> retry_at_;
};

}  // namespace hexhold::server
