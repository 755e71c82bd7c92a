#pragma once

#include <string>
#include <variant>
#include <vector>

#include "protocol/wire/catalog.hpp"
#include "protocol/wire/error.hpp"
#include "protocol/wire/message_parts.hpp"
#include "protocol/wire/shared_review.hpp"

namespace hexhold::protocol {

/// What the server sends.
namespace out {

struct Welcome {
  std::string token, name;
  std::vector<CatalogEntry> games;
  std::vector<std::string> levels;
  std::vector<std::string> addresses;
  TextLimits limits;
  std::optional<std::string> pass;  ///< stands in for the server's password, if it has one
  std::optional<std::int64_t> player;
  std::vector<TimerInfo> timers;
};
HEXHOLD_MESSAGE(Welcome, (token, name, games, levels, addresses, limits, pass, player, timers))

/// A provisional player has been stored.
struct Registered {
  std::string token;
  std::int64_t player = 0;
};
HEXHOLD_MESSAGE(Registered, (token, player))

struct Room {
  std::string code, variant;
  EncodedOptions options;
  RoomStatus status{};
  Nullable<Seat> host;
  Nullable<Seat> seat;  ///< the receiver's
  std::vector<SeatInfo> seats;
  RoomSettings settings;
  std::optional<Encoded<ViewTag>> preview;  ///< in the lobby: the game as it would start
  std::string seed_hash;
  std::optional<std::string> seed;  ///< once the game is over
  std::optional<Seat> paused_by;
  Seats abandon_votes;
  std::optional<std::string> rematch;  ///< its room's code
  std::vector<Watcher> watchers;
  std::optional<int> inherited_moves;  ///< if it plays on from a position of another game
  std::optional<std::vector<SeatEvent>> seat_history;  ///< left out while it is empty
  std::optional<std::string> paused_by_name;           ///< that seat may have changed hands since
  std::optional<int> rules;  ///< their revision, once the game has started
  std::optional<StoppedBy> stopped_by;
  std::optional<bool> rematch_started;
  std::optional<std::vector<std::int64_t>> erased_chat;  ///< the numbers of lines to drop
  std::optional<std::string> name;
  std::optional<LeagueTag> league;
  std::optional<bool> posts_to_discord;
  std::optional<RoomMap> own_map;
  std::optional<Reviewer> review_leader;  ///< while the game is being reviewed together

  // These fields differ between receivers.
  std::optional<std::int64_t> watcher;
  bool removed = false;                   ///< the host removed them, so they must ask for a seat
  Seats refusing;                         ///< whose offers the server declines for them
  std::optional<Seat> lost_seat;          ///< they held it, until the host gave it to someone else
  std::optional<bool> skipping_building;  ///< the server passes for them until their turn
  std::optional<Goods> discard_plan;  ///< what they want to keep when the server discards for them
};
HEXHOLD_MESSAGE(Room,
                (code, variant, options, status, host, seat, seats, settings, preview, seed_hash,
                 seed, paused_by, abandon_votes, rematch, watchers, inherited_moves, watcher,
                 removed, refusing, seat_history, paused_by_name, rules, stopped_by,
                 rematch_started, erased_chat, lost_seat, skipping_building, name, league,
                 posts_to_discord, discard_plan, own_map, review_leader))

/// A room, as someone who has its code sees it before they join.
struct Invitation {
  std::string code, variant;
  RoomStatus status{};
  std::optional<std::string> host;  ///< their name
  std::vector<InvitationSeat> seats;
  bool spectators = false;
  std::optional<std::string> name;
};
HEXHOLD_MESSAGE(Invitation, (code, variant, status, host, seats, spectators, name))

struct Preview {
  std::string variant;
  Encoded<ViewTag> view;  ///< a spectator's, of the game as it would start
};
HEXHOLD_MESSAGE(Preview, (variant, view))

struct RoomList {
  std::vector<ListedRoom> rooms;
};
HEXHOLD_MESSAGE(RoomList, (rooms))

struct DeviceKey {
  std::string key;
  int seconds = 0;  ///< how long it is good for
};
HEXHOLD_MESSAGE(DeviceKey, (key, seconds))

struct PersonalKey {
  std::string key;
};
HEXHOLD_MESSAGE(PersonalKey, (key))

struct Chat {
  std::vector<ChatLine> lines;
  std::optional<bool> replaces;  ///< these are all the lines, and any others are to be dropped
};
HEXHOLD_MESSAGE(Chat, (lines, replaces))

struct Log {
  int before = 0;  ///< as in `read_log`
  std::vector<LogEntry> entries;
};
HEXHOLD_MESSAGE(Log, (before, entries))

struct Clock {
  bool running = false;
  int turn_ms = 0;  ///< what a whole turn is given
  std::vector<TimeLeft> left;
};
HEXHOLD_MESSAGE(Clock, (running, turn_ms, left))

struct State {
  std::int64_t seq = 0;
  Nullable<Seat> seat;
  Encoded<ViewTag> view;
  Encoded<LegalTag> legal;
  std::optional<EncodedMove> default_;
  std::optional<Outcome> outcome;
  std::vector<LogEntry> log;
  std::optional<bool> can_undo;
  std::optional<std::int64_t> moves;  ///< the record's length, if it is not `seq`
  std::string seed_hash;
  std::optional<std::string> seed;  ///< once the game is over
};
HEXHOLD_MESSAGE(State,
                (seq, seat, view, legal, default_, outcome, log, can_undo, moves, seed_hash, seed))

struct Update {
  std::int64_t seq = 0;
  std::optional<std::string> ack;
  Encoded<EventsTag> events;
  Encoded<PatchTag> patch;
  Encoded<LegalTag> legal;
  std::optional<EncodedMove> default_;
  std::optional<Outcome> outcome;
  std::optional<bool> can_undo;
  std::optional<std::int64_t> moves;               ///< the record's length, if it is not `seq`
  std::optional<Seat> undone;                      ///< set if the update is this seat's undo
  std::optional<Seat> timed_out;                   ///< the timer made this move for that seat
  std::optional<Encoded<TransfersTag>> transfers;  ///< left out if no goods moved
  std::optional<bool> pass_follows;  ///< the server passes, or discards for the receiver, at once
  std::optional<std::int64_t> at;    ///< Unix seconds, if the timer is `daily`
};
HEXHOLD_MESSAGE(Update, (seq, ack, events, patch, legal, default_, outcome, can_undo, moves, undone,
                         timed_out, transfers, pass_follows, at))

struct Pointed {
  Seat seat{};
  std::string place;
};
HEXHOLD_MESSAGE(Pointed, (seat, place))

struct Left {
  std::optional<LeftReason> reason;  ///< set if the player did not ask to leave
};
HEXHOLD_MESSAGE(Left, (reason))

struct Pong {};
HEXHOLD_MESSAGE(Pong, ())

}  // namespace out

using ServerMessage =
    std::variant<out::Welcome, out::Room, out::State, out::Update, out::Explanation, out::Pointed,
                 out::Error, out::Left, out::Pong, out::RoomList, out::DeviceKey, out::Chat,
                 out::Clock, out::Log, out::Registered, out::Invitation, out::Preview,
                 out::PersonalKey, out::Reviewers, out::ReviewShown, out::ReviewPointed>;

std::string encode(const ServerMessage& message);

}  // namespace hexhold::protocol
