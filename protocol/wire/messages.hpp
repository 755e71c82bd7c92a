#pragma once

#include <string>
#include <variant>
#include <vector>

#include "protocol/json/encoded.hpp"
#include "protocol/wire/catalog.hpp"
#include "protocol/wire/error.hpp"
#include "protocol/wire/message_limits.hpp"
#include "rules/core/state.hpp"

namespace hexhold::protocol {

inline constexpr int version = 1;
inline constexpr std::size_t max_id_bytes = 64;
inline constexpr std::size_t max_batch_moves = 32;

using EncodedOptions = Encoded<OptionsTag>;
using EncodedMove = Encoded<MoveTag>;

enum class Color : std::uint8_t { red, blue, orange, white, green, purple };
HEXHOLD_ENUM(Color, red, blue, orange, white, green, purple)

enum class TimerSpeed : std::uint8_t { off, slow, normal, fast };
HEXHOLD_ENUM(TimerSpeed, off, slow, normal, fast)

enum class Reaction : std::uint8_t { thumbs_up, laugh, wow, sad, angry, well_played };
HEXHOLD_ENUM(Reaction, thumbs_up, laugh, wow, sad, angry, well_played)

/// What clients send.
namespace in {

struct Hello {
  int protocol = 0;
  std::optional<std::string> name, token;
  std::optional<std::string> key;       ///< from `device_key`, in place of a name or a token
  std::optional<std::string> password;  ///< the server's, or its `pass`
  std::optional<bool> provisional;      ///< store no new player until a message needs one
};
HEXHOLD_MESSAGE(Hello, (protocol, name, token, key, password, provisional))

struct MakeDeviceKey {};
HEXHOLD_MESSAGE(MakeDeviceKey, ())

struct ListRooms {};
HEXHOLD_MESSAGE(ListRooms, ())

struct Rename {
  std::string name;
};
HEXHOLD_MESSAGE(Rename, (name))

struct Create {
  std::string variant;
  std::optional<int> seats;
  std::optional<EncodedOptions> options;
};
HEXHOLD_MESSAGE(Create, (variant, seats, options))

struct Join {
  std::string room;
  std::optional<bool> wait_for_seat;  ///< where no spectators are allowed, come in only to ask
};
HEXHOLD_MESSAGE(Join, (room, wait_for_seat))

struct Leave {
  std::optional<bool> keep_seat;  ///< give up neither a lobby's seat nor the host's role
};
HEXHOLD_MESSAGE(Leave, (keep_seat))

struct Configure {
  std::string variant;
  int seats = 0;
  EncodedOptions options;
};
HEXHOLD_MESSAGE(Configure, (variant, seats, options))

struct AddBot {
  std::string level;
};
HEXHOLD_MESSAGE(AddBot, (level))

struct ClearSeat {
  Seat seat{};
};
HEXHOLD_MESSAGE(ClearSeat, (seat))

struct SetColor {
  Color color{};
};
HEXHOLD_MESSAGE(SetColor, (color))

struct OrderSeats {
  List<Seat, max_seats> order;  ///< the present seats, in their new order
};
HEXHOLD_MESSAGE(OrderSeats, (order))

struct ShuffleSeats {};
HEXHOLD_MESSAGE(ShuffleSeats, ())

struct Redeal {};
HEXHOLD_MESSAGE(Redeal, ())

struct MakeHost {
  Seat seat{};
};
HEXHOLD_MESSAGE(MakeHost, (seat))

struct ChangeSettings {
  std::optional<TimerSpeed> timer;
  std::optional<bool> undo, spectators;
};
HEXHOLD_MESSAGE(ChangeSettings, (timer, undo, spectators))

struct Start {};
HEXHOLD_MESSAGE(Start, ())

struct Move {
  std::optional<std::string> id;
  EncodedMove move;
};
HEXHOLD_MESSAGE(Move, (id, move))

struct MoveBatch {
  std::optional<std::string> id;
  List<EncodedMove, max_batch_moves> moves;
};
HEXHOLD_MESSAGE(MoveBatch, (id, moves))

struct Undo {
  std::optional<std::string> id;
};
HEXHOLD_MESSAGE(Undo, (id))

struct RefuseOffers {
  Seat seat{};
  bool refuse = false;
};
HEXHOLD_MESSAGE(RefuseOffers, (seat, refuse))

struct Pause {
  bool paused = false;
};
HEXHOLD_MESSAGE(Pause, (paused))

struct HandToBot {
  Seat seat{};
};
HEXHOLD_MESSAGE(HandToBot, (seat))

struct AskStillHere {
  Seat seat{};
};
HEXHOLD_MESSAGE(AskStillHere, (seat))

struct StillHere {};
HEXHOLD_MESSAGE(StillHere, ())

struct ConsiderOffer {
  std::int32_t offer = 0;
};
HEXHOLD_MESSAGE(ConsiderOffer, (offer))

struct ReadLog {
  int before = 0;  ///< a move's number in the record
};
HEXHOLD_MESSAGE(ReadLog, (before))

struct AskSeat {
  std::optional<Seat> seat;  ///< left out to withdraw the request
};
HEXHOLD_MESSAGE(AskSeat, (seat))

struct AnswerSeat {
  std::int64_t watcher = 0;
  bool agree = false;
};
HEXHOLD_MESSAGE(AnswerSeat, (watcher, agree))

struct VoteAbandon {
  bool agree = false;
};
HEXHOLD_MESSAGE(VoteAbandon, (agree))

struct Rematch {};
HEXHOLD_MESSAGE(Rematch, ())

struct Say {
  std::string text;
};
HEXHOLD_MESSAGE(Say, (text))

struct React {
  Reaction reaction{};
};
HEXHOLD_MESSAGE(React, (reaction))

struct Explain {
  std::optional<std::string> id;
  std::string move_type;
};
HEXHOLD_MESSAGE(Explain, (id, move_type))

struct Point {
  std::string place;  ///< the name of a hex, a corner or an edge
};
HEXHOLD_MESSAGE(Point, (place))

struct Ping {};
HEXHOLD_MESSAGE(Ping, ())

}  // namespace in

enum class SeatKind : std::uint8_t { empty, person, bot };
HEXHOLD_ENUM(SeatKind, empty, person, bot)

struct SeatInfo {
  SeatKind kind{};
  std::string name;  ///< empty for an empty seat
  Color color{};
  std::optional<std::string> level;
  bool connected = false;
  bool away = false;          ///< a person who has been gone or idle for too long
  bool stand_in = false;      ///< a bot plays for this person until they return
  std::optional<bool> asked;  ///< they were asked whether they are still here, and have not said
};
HEXHOLD_DATA(SeatInfo, (kind, name, color, level, connected, away, stand_in, asked))

enum class SeatEventKind : std::uint8_t { bot_stepped_in, player_returned, taken_over, played_on };
HEXHOLD_ENUM(SeatEventKind, bot_stepped_in, player_returned, taken_over, played_on)

/// Something that happened to a seat after so many moves.
struct SeatEvent {
  int moves = 0;
  Seat seat{};
  SeatEventKind kind{};
  std::string name;                      ///< of whoever had held the seat until then
  std::optional<std::string> level;      ///< if that was a bot
  std::optional<std::string> successor;  ///< the next holder's name, if the seat changed hands
};
HEXHOLD_DATA(SeatEvent, (moves, seat, kind, name, level, successor))

/// Why a game ended as `abandoned`. `desertion` means that no person was still playing.
enum class StoppedBy : std::uint8_t { vote, admin, desertion };
HEXHOLD_ENUM(StoppedBy, vote, admin, desertion)

struct Watcher {
  std::int64_t id = 0;
  std::string name;
  std::optional<Seat> asks_for;
};
HEXHOLD_DATA(Watcher, (id, name, asks_for))

/// How a table plays, whatever its game.
struct RoomSettings {
  TimerSpeed timer{};
  bool undo = true;
  bool spectators = true;
};
HEXHOLD_DATA(RoomSettings, (timer, undo, spectators))

enum class RoomStatus : std::uint8_t { lobby, playing, finished };
HEXHOLD_ENUM(RoomStatus, lobby, playing, finished)

struct LogEntry {
  std::int64_t seq = 0;
  Encoded<EventsTag> events;
  std::optional<Seat> timed_out;  ///< the timer made this move for that seat
};
HEXHOLD_DATA(LogEntry, (seq, events, timed_out))

struct ListedSeat {
  std::string name;  ///< empty for an empty seat
  Color color{};
};
HEXHOLD_DATA(ListedSeat, (name, color))

struct ListedRoom {
  std::string code, variant;
  RoomStatus status{};
  Seat seat{};
  std::vector<ListedSeat> seats;
  Seats waiting;
  bool my_turn = false;
  std::int64_t changed_at = 0;  ///< Unix seconds
};
HEXHOLD_DATA(ListedRoom, (code, variant, status, seat, seats, waiting, my_turn, changed_at))

struct ChatLine {
  std::int64_t number = 0;  ///< from 1 through the room's life
  std::int64_t at = 0;      ///< Unix seconds
  std::string name;
  std::optional<Color> color;  ///< left out for a spectator
  bool mine = false;
  std::optional<std::string> text;
  std::optional<Reaction> reaction;
};
HEXHOLD_DATA(ChatLine, (number, at, name, color, mine, text, reaction))

struct TimeLeft {
  Seat seat{};
  int ms = 0;
};
HEXHOLD_DATA(TimeLeft, (seat, ms))

enum class LeftReason : std::uint8_t { no_spectators, closed };
HEXHOLD_ENUM(LeftReason, no_spectators, closed)

/// The longest name and chat line, in characters.
struct TextLimits {
  int name_length = 0, chat_length = 0;
};
HEXHOLD_DATA(TextLimits, (name_length, chat_length))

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
};
HEXHOLD_MESSAGE(Welcome, (token, name, games, levels, addresses, limits, pass, player))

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

  // These fields differ between receivers.
  std::optional<std::int64_t> watcher;
  bool removed = false;           ///< the host removed them, so they must ask for a seat
  Seats refusing;                 ///< whose offers the server declines for them
  std::optional<Seat> lost_seat;  ///< they held it, until the host gave it to someone else
};
HEXHOLD_MESSAGE(Room, (code, variant, options, status, host, seat, seats, settings, preview,
                       seed_hash, seed, paused_by, abandon_votes, rematch, watchers,
                       inherited_moves, watcher, removed, refusing, seat_history, paused_by_name,
                       rules, stopped_by, rematch_started, erased_chat, lost_seat))

struct RoomList {
  std::vector<ListedRoom> rooms;
};
HEXHOLD_MESSAGE(RoomList, (rooms))

struct DeviceKey {
  std::string key;
  int seconds = 0;  ///< how long it is good for
};
HEXHOLD_MESSAGE(DeviceKey, (key, seconds))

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
};
HEXHOLD_MESSAGE(Update, (seq, ack, events, patch, legal, default_, outcome, can_undo, moves, undone,
                         timed_out, transfers))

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

using ClientMessage =
    std::variant<in::Hello, in::Rename, in::Create, in::Join, in::Leave, in::Configure, in::AddBot,
                 in::ClearSeat, in::SetColor, in::Start, in::Move, in::Explain, in::Point, in::Ping,
                 in::MakeDeviceKey, in::ListRooms, in::OrderSeats, in::ShuffleSeats, in::Redeal,
                 in::MakeHost, in::ChangeSettings, in::MoveBatch, in::Undo, in::RefuseOffers,
                 in::Pause, in::HandToBot, in::AskSeat, in::AnswerSeat, in::VoteAbandon,
                 in::Rematch, in::Say, in::React, in::AskStillHere, in::StillHere,
                 in::ConsiderOffer, in::ReadLog>;
using ServerMessage =
    std::variant<out::Welcome, out::Room, out::State, out::Update, out::Explanation, out::Pointed,
                 out::Error, out::Left, out::Pong, out::RoomList, out::DeviceKey, out::Chat,
                 out::Clock, out::Log, out::Registered>;

/// Checks size, depth, types and ranges. The error is ready to send.
std::variant<ClientMessage, out::Error> parse_client_message(std::string_view text,
                                                             MessageLimits limits = {});

std::string encode(const ServerMessage& message);

}  // namespace hexhold::protocol
