#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/wire/server_messages.hpp"
#include "server/rooms/match/match.hpp"
#include "server/rooms/presence/presence.hpp"
#include "server/rooms/presence/shared_review.hpp"
#include "storage/tables/chat.hpp"
#include "storage/tables/games/schedules.hpp"

namespace hexhold::server {

struct OutgoingMessage {
  ConnectionId to{};
  std::string json;
};

/// Messages that are ready to send, in order.
struct Messages {
  std::vector<OutgoingMessage> list;

  void add_json(ConnectionId to, std::string json);
  void add(ConnectionId to, const protocol::ServerMessage& message);
  void add_for_all(const Presence& presence, const protocol::ServerMessage& message);
};

struct NewChatLine {
  storage::ChatLine line;
  int lines_kept = 0;
};

struct NewSchedule {
  std::optional<storage::Schedule> schedule;  ///< Nothing once no daily game is running.
  std::int64_t uptime = 0;                    ///< When it was made.
};

struct SeatRequest {
  storage::PlayerId player = 0;
  std::optional<Seat> seat;  ///< Left out to withdraw or deny the request.
};

/// Who is to get a whole `state` message. It includes the events of the last moves, which are not
/// in memory, so the commit reads them into `recent_events` for each viewer.
struct StateReceivers {
  std::set<ConnectionId> connections;
  int moves = 0;  ///< How many the game has.
  std::map<Viewer, std::vector<protocol::LogEntry>> recent_events;
};

/// A request for the log's entries before a move. The commit reads them.
struct LogRequest {
  ConnectionId connection{};
  Viewer viewer;
  int before = 0;
  std::vector<protocol::LogEntry> entries;
};

/// All that one message does to a table, as plain data. Nothing of it has happened yet:
/// `Room::commit` stores it, has the table apply it, and only then sends the messages.
struct Change {
  // What to store.
  std::optional<storage::Room> room;     ///< New seats or settings.
  std::optional<storage::Room> rematch;  ///< A new lobby. The commit puts its code into `room`.
  std::unique_ptr<Match> new_match;      ///< The game that starts.
  std::optional<std::string>
      predecessor;  ///< If that is a rematch, the commit puts the last game's code here.
  std::vector<PreparedMove> moves;
  std::optional<PreparedUndo> undo;
  std::optional<NewChatLine> chat;
  std::optional<NewSchedule> schedule;
  bool has_queued_notices = false;  ///< The commit sets it.

  // What changes in memory only.
  std::optional<Member> arrival;
  bool arrives_as_latecomer = false;
  std::optional<ConnectionId> departure;
  std::optional<storage::Player> renamed;
  std::optional<SeatRequest> seat_request;
  std::optional<storage::PlayerId> active_player;  ///< Who sent the message, and so is not idle.
  std::optional<storage::PlayerId> asked;          ///< Who is asked whether they are still here.
  std::optional<int> considered_offer;
  std::unique_ptr<SharedReview> review;  ///< It replaces the table's.
  /// The preview for `room`, if a worker has dealt it already.
  std::optional<protocol::Encoded<protocol::ViewTag>> preview;

  // What to send. The table adds a `room` message if that has changed, and the time left.
  Messages messages;
  bool announces_room = false;  ///< Sends `room` even if it is unchanged, as the sender's answer.
  std::optional<StateReceivers> state_receivers;
  std::optional<LogRequest> log_request;

  void send_state(ConnectionId to, Viewer viewer, const Match& match);

  bool has_only_moves() const;
  bool has_something_to_store() const;
  bool has_something_to_read() const { return state_receivers || log_request; }
  /// Whether it can change whose time is running.
  bool affects_clock() const;
};

}  // namespace hexhold::server
