#pragma once

// The words and structs that messages and HTTP answers are made of.

#include <optional>
#include <string>
#include <vector>

#include "protocol/json/encoded.hpp"
#include "rules/core/state.hpp"

namespace hexhold::protocol {

inline constexpr int version = 1;

using EncodedOptions = Encoded<OptionsTag>;
using EncodedMove = Encoded<MoveTag>;

enum class Color : std::uint8_t { red, blue, orange, white, green, purple, black, pink };
HEXHOLD_ENUM(Color, red, blue, orange, white, green, purple, black, pink)
static_assert(reflection::words<Color>.size() >= max_seats, "each seat needs a colour of its own");

enum class TimerSpeed : std::uint8_t { off, slow, normal, fast, daily };
HEXHOLD_ENUM(TimerSpeed, off, slow, normal, fast, daily)

enum class BotPace : std::uint8_t { slow, normal, fast, fastest };
HEXHOLD_ENUM(BotPace, slow, normal, fast, fastest)

enum class Reaction : std::uint8_t { thumbs_up, laugh, wow, sad, angry, well_played };
HEXHOLD_ENUM(Reaction, thumbs_up, laugh, wow, sad, angry, well_played)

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

/// After a `missed_deadline` a bot plays one turn, which ends with `bot_stepped_out`.
enum class SeatEventKind : std::uint8_t {
  bot_stepped_in,
  player_returned,
  taken_over,
  played_on,
  missed_deadline,
  bot_stepped_out
};
HEXHOLD_ENUM(SeatEventKind, bot_stepped_in, player_returned, taken_over, played_on, missed_deadline,
             bot_stepped_out)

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
  BotPace bot_pace = BotPace::normal;
  bool auto_pass = false;   ///< in the special building phase, for whoever has too few cards
  bool hide_bank = false;   ///< clients do not show how many of each resource the bank holds
  bool draw_order = false;  ///< `start` shuffles the seats
  int turn_hours = 0;       ///< what a turn is given when the timer is `daily`
};
HEXHOLD_DATA(RoomSettings,
             (timer, undo, spectators, bot_pace, auto_pass, hide_bank, draw_order, turn_hours))

/// The league that a room counts towards.
struct LeagueTag {
  std::int64_t id = 0;
  std::string name;
};
HEXHOLD_DATA(LeagueTag, (id, name))

/// The times that one speed of the timer gives.
struct TimerInfo {
  TimerSpeed speed{};
  int turn_seconds = 0;
  int decision_seconds = 0;  ///< the least for anything new, such as a discard
};
HEXHOLD_DATA(TimerInfo, (speed, turn_seconds, decision_seconds))

enum class RoomStatus : std::uint8_t { lobby, playing, finished };
HEXHOLD_ENUM(RoomStatus, lobby, playing, finished)

struct LogEntry {
  std::int64_t seq = 0;
  Encoded<EventsTag> events;
  std::optional<Seat> timed_out;                   ///< the timer made this move for that seat
  std::optional<Encoded<TransfersTag>> transfers;  ///< left out if no goods moved
  std::optional<std::int64_t> at;                  ///< Unix seconds, if the timer was `daily`
};
HEXHOLD_DATA(LogEntry, (seq, events, timed_out, transfers, at))

struct ListedSeat {
  std::string name;  ///< empty for an empty seat
  Color color{};
};
HEXHOLD_DATA(ListedSeat, (name, color))

struct InvitationSeat {
  SeatKind kind{};
  std::string name;  ///< empty for an empty seat
  Color color{};
};
HEXHOLD_DATA(InvitationSeat, (kind, name, color))

struct ListedRoom {
  std::string code, variant;
  RoomStatus status{};
  Seat seat{};
  std::vector<ListedSeat> seats;
  Seats waiting;
  bool my_turn = false;
  std::int64_t changed_at = 0;  ///< Unix seconds
  std::optional<std::string> name;
  std::optional<std::int64_t> deadline;  ///< the player's own, in Unix seconds, in a daily game
  std::optional<bool> offer;  ///< in a daily game, the player has an offer to answer or confirm
};
HEXHOLD_DATA(ListedRoom, (code, variant, status, seat, seats, waiting, my_turn, changed_at, name,
                          deadline, offer))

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

/// Chooses a player's map for a lobby. A room keeps its copy while both fields stay the same.
struct MapChoice {
  std::string id;
  std::optional<int> version;
};
HEXHOLD_DATA(MapChoice, (id, version))

/// A room's copy of a player's map.
struct RoomMap {
  std::optional<std::string> id;  ///< left out if it came with a record
  int version = 0;
  std::string name;  ///< empty if it has none, or its author was erased
  int min_seats = 0, max_seats = 0;
};
HEXHOLD_DATA(RoomMap, (id, version, name, min_seats, max_seats))

}  // namespace hexhold::protocol
