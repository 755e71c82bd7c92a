#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "protocol/wire/client_messages.hpp"
#include "server/rooms/change.hpp"
#include "server/rooms/daily/uptime.hpp"
#include "server/rooms/lobby/room_setup.hpp"
#include "server/rooms/match/match.hpp"
#include "server/rooms/match/turn_clock.hpp"
#include "server/rooms/presence/attendance.hpp"
#include "server/rooms/presence/chat.hpp"
#include "server/rooms/presence/presence.hpp"
#include "server/rooms/room_announcer.hpp"
#include "server/settings.hpp"

namespace hexhold::server {

namespace in = protocol::in;

/// The messages that a table decides. Each has an overload of `decide` in one of the files
/// lobby/decide_*, match/decide_* and presence/decide_*. A `configure` that names a player's map
/// arrives as a GameOnMap.
using RoomRequest =
    std::variant<in::Configure, in::AddBot, in::ClearSeat, in::SetColor, in::OrderSeats,
                 in::ShuffleSeats, in::Redeal, in::ChangeSettings, in::Start, in::Rematch, in::Move,
                 in::MoveBatch, in::Undo, in::Explain, in::Pause, in::RefuseOffers, in::VoteAbandon,
                 in::Join, in::Leave, in::Rename, in::MakeHost, in::HandToBot, in::AskSeat,
                 in::AnswerSeat, in::Say, in::React, in::Point, in::AskStillHere, in::StillHere,
                 in::ConsiderOffer, in::ReadLog, in::SkipBuilding, in::ReadInvitation,
                 in::PlanDiscard, in::JoinReview, in::LeaveReview, in::FollowReview, in::LeadReview,
                 in::ShowInReview, in::PointInReview, GameOnMap>;

/// The time, by the clock of the timers and by the calendar.
struct Instant {
  Clock::time_point steady;
  std::int64_t unix_seconds = 0;
};

/// Who sent a message, and when.
struct Sender {
  ConnectionId connection{};
  storage::Player player;
  Instant sent_at;
};

/// What a table has to send after it has changed.
struct Outbox {
  Messages messages;
  std::vector<ConnectionId> departed;  ///< The connections that are in the room no longer.
};

/// The state of a room, and its logic. It is synchronous: it has no socket, database or timer, and
/// is told the time. A message changes it in two stages. `decide` works out a Change and alters
/// nothing; `apply` makes that change, once the Room has stored it.
class Table {
 public:
  /// `match` is null for a lobby. `settings` and `uptime` must outlive the table.
  Table(const Settings& settings, const Uptime& uptime, storage::Room room,
        std::unique_ptr<Match> match = nullptr, Chat chat = {},
        std::optional<storage::Schedule> schedule = {});

  /// Throws RefusalError or protocol::BadInput for a message that is not allowed.
  Change decide(const Sender& sender, const RoomRequest& message) const;
  /// Nothing if the game has gone on since update number `seq`, after which the bot chose.
  std::optional<Change> decide_bot_move(int seq, const SeatMove& move, Instant now) const;
  /// What is due without any message: a `due_host`, a `due_stop`, a `due_move`, or what the
  /// schedule of a daily game calls for.
  std::optional<Change> decide_due_work(Instant now) const;
  bool has_due_work(Clock::time_point now) const;
  /// Whether the stored schedule says that a daily game has work, for the table or for its bots.
  bool is_schedule_due(Clock::time_point now) const;
  /// Whether a change makes a lobby deal another board.
  bool needs_new_preview(const Change& change) const;
  /// When `tick` should next be called, as when someone's grace period or turn runs out.
  std::optional<Clock::time_point> next_deadline(Clock::time_point now) const;

  Outbox apply(Change change, Clock::time_point now);
  /// Takes note that time has passed.
  Outbox tick(Clock::time_point now);
  /// A connection has closed, or moved to another room. Its player keeps their seat.
  Outbox disconnect(ConnectionId connection, Clock::time_point now);
  /// Takes over seats, chat and a schedule that were changed in the database, as by the admin.
  Outbox reload(storage::Room room, const Chat& chat, std::optional<storage::Schedule> schedule,
                Clock::time_point now);
  /// Sends everyone away.
  Outbox close();

  const Settings& settings() const { return *settings_; }
  const storage::Room& stored_room() const { return room_; }
  const Match* match() const { return match_.get(); }
  const Chat& chat() const { return chat_; }
  const Presence& presence() const { return presence_; }
  const Attendance& attendance() const { return attendance_; }
  /// Null unless the finished game is being reviewed together.
  const SharedReview* review() const { return review_.get(); }
  /// Nothing unless a game with a timer other than `daily` is running.
  const std::optional<TurnClock>& clock() const { return clock_; }
  /// Nothing unless a daily game is running.
  const std::optional<storage::Schedule>& schedule() const { return schedule_; }
  /// In a lobby, a spectator's view of the game as it would start.
  const std::optional<protocol::Encoded<protocol::ViewTag>>& preview() const { return preview_; }
  /// The newest offer that a person has begun to counter, or -1.
  int considered_offer() const { return considered_offer_; }

  protocol::RoomStatus status() const;
  bool is_lobby() const { return !match_; }
  bool is_running() const { return match_ && !match_->is_over(); }
  bool is_over() const { return match_ && match_->is_over(); }
  /// Whether the game has had all the moves that the server allows.
  bool is_too_long() const;
  /// Whether the game is paused or too long, so that players can only resign or abandon it.
  bool is_halted() const { return room_.paused_by || is_too_long(); }
  /// Whether bots and timers run. Only a daily game goes on with nobody in the room.
  bool goes_on() const { return !presence_.empty() || schedule_; }
  bool may_bots_move() const { return goes_on() && is_running() && !is_halted(); }

  /// Nothing for a spectator.
  Viewer seat_of(const storage::Player& player) const;
  /// The seats that a spectator may ask for: those that are free or a bot's, and still in the game.
  Seats available_seats() const;

 private:
  /// Adds what a change means for a daily game: stand-ins that step out, and the new schedule.
  Change with_schedule(Change change, Clock::time_point now) const;
  std::optional<Seat> overdue(Clock::time_point now) const;

  /// Whether a change is a move that alters nothing in the `room` message, as most are.
  bool is_routine_move(const Change& change) const;
  void apply_to_presence(const Change& change, Outbox& outbox);
  void apply_to_room(Change& change);
  void apply_to_match(Change& change, Clock::time_point now);
  void update_review(Clock::time_point now, Outbox& outbox);
  void admit_or_send_away(Outbox& outbox);
  void send_away(ConnectionId connection, protocol::LeftReason reason, Outbox& outbox);

  void send_chat(const Member& member, Outbox& outbox) const;
  void send_states(const StateReceivers& receivers, Outbox& outbox) const;
  void run_clock(Clock::time_point now, Outbox& outbox);

  const Settings* settings_;
  const Uptime* uptime_;
  // These mirror the database.
  storage::Room room_;
  std::unique_ptr<Match> match_;
  Chat chat_;
  std::optional<storage::Schedule> schedule_;
  // These are lost when the room leaves memory.
  Presence presence_;
  Attendance attendance_;
  std::optional<TurnClock> clock_;
  std::optional<protocol::Encoded<protocol::ViewTag>> preview_;
  int considered_offer_ = -1;
  std::unique_ptr<SharedReview> review_;
  RoomAnnouncer announcer_;
};

/// A change that stores `room`, if that differs from the table's.
Change edit_room(const Table& table, storage::Room room);
/// The same, and everyone gets a `room` message even if nothing differs.
Change edit_and_announce(const Table& table, storage::Room room);

}  // namespace hexhold::server
