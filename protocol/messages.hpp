#pragma once

#include <string>
#include <variant>
#include <vector>

#include "protocol/encoded.hpp"
#include "rules/core/state.hpp"

namespace hexhold::protocol {

inline constexpr int version = 1;
inline constexpr std::size_t max_message_bytes = 4096;
inline constexpr std::size_t max_id_bytes = 64;

using EncodedOptions = Encoded<OptionsTag>;
using EncodedMove = Encoded<MoveTag>;

enum class Color : std::uint8_t { red, blue, orange, white, green, purple };
BOOST_DESCRIBE_ENUM(Color, red, blue, orange, white, green, purple)

/// What clients send.
namespace in {

struct Hello {
  int protocol = 0;
  std::optional<std::string> name, token;
};
HEXHOLD_MESSAGE(Hello, (protocol, name, token))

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
};
HEXHOLD_MESSAGE(Join, (room))

struct Leave {};
HEXHOLD_MESSAGE(Leave, ())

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

struct Start {};
HEXHOLD_MESSAGE(Start, ())

struct Move {
  std::optional<std::string> id;
  EncodedMove move;
};
HEXHOLD_MESSAGE(Move, (id, move))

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

struct ChoiceInfo {
  std::string key, label;
};
HEXHOLD_DATA(ChoiceInfo, (key, label))

struct OptionInfo {
  std::string key, label, help;
  OptionKind kind{};
  Encoded<OptionValueTag> default_;
  std::optional<int> min, max;
  std::vector<ChoiceInfo> choices;
  int min_seats = 0;
};
HEXHOLD_DATA(OptionInfo, (key, label, help, kind, default_, min, max, choices, min_seats))

struct CatalogEntry {
  std::string id, title, designer;
  std::vector<std::string> summary;
  int min_seats = 0, max_seats = 0, usual_seats = 0;
  std::vector<OptionInfo> options;
};
HEXHOLD_DATA(CatalogEntry,
             (id, title, designer, summary, min_seats, max_seats, usual_seats, options))

enum class SeatKind : std::uint8_t { empty, person, bot };
BOOST_DESCRIBE_ENUM(SeatKind, empty, person, bot)

struct SeatInfo {
  SeatKind kind{};
  std::string name;  ///< empty for an empty seat
  Color color{};
  std::optional<std::string> level;
  bool connected = false;
};
HEXHOLD_DATA(SeatInfo, (kind, name, color, level, connected))

enum class RoomStatus : std::uint8_t { lobby, playing, finished };
BOOST_DESCRIBE_ENUM(RoomStatus, lobby, playing, finished)

struct LogEntry {
  std::int64_t seq = 0;
  Encoded<EventsTag> events;
};
HEXHOLD_DATA(LogEntry, (seq, events))

/// What the server sends.
namespace out {

struct Welcome {
  std::string token, name;
  std::vector<CatalogEntry> games;
  std::vector<std::string> levels;
  std::vector<std::string> addresses;
};
HEXHOLD_MESSAGE(Welcome, (token, name, games, levels, addresses))

struct Room {
  std::string code, variant;
  EncodedOptions options;
  RoomStatus status{};
  Nullable<Seat> host;
  Nullable<Seat> seat;  ///< the receiver's
  std::vector<SeatInfo> seats;
};
HEXHOLD_MESSAGE(Room, (code, variant, options, status, host, seat, seats))

struct State {
  std::int64_t seq = 0;
  Nullable<Seat> seat;
  Encoded<ViewTag> view;
  Encoded<LegalTag> legal;
  std::optional<EncodedMove> default_;
  std::optional<Outcome> outcome;
  std::vector<LogEntry> log;
};
HEXHOLD_MESSAGE(State, (seq, seat, view, legal, default_, outcome, log))

struct Update {
  std::int64_t seq = 0;
  std::optional<std::string> ack;
  Encoded<EventsTag> events;
  Encoded<PatchTag> patch;
  Encoded<LegalTag> legal;
  std::optional<EncodedMove> default_;
  std::optional<Outcome> outcome;
};
HEXHOLD_MESSAGE(Update, (seq, ack, events, patch, legal, default_, outcome))

struct Explanation {
  std::optional<std::string> id;
  std::string reason, message;
};
HEXHOLD_MESSAGE(Explanation, (id, reason, message))

struct Pointed {
  Seat seat{};
  std::string place;
};
HEXHOLD_MESSAGE(Pointed, (seat, place))

struct Error {
  std::optional<std::string> id;
  std::string code;
  std::optional<std::string> reason;  ///< which rule refused an `illegal_move`
  std::string message;
};
HEXHOLD_MESSAGE(Error, (id, code, reason, message))

struct Left {};
HEXHOLD_MESSAGE(Left, ())

struct Pong {};
HEXHOLD_MESSAGE(Pong, ())

}  // namespace out

using ClientMessage = std::variant<in::Hello, in::Rename, in::Create, in::Join, in::Leave,
                                   in::Configure, in::AddBot, in::ClearSeat, in::SetColor,
                                   in::Start, in::Move, in::Explain, in::Point, in::Ping>;
using ServerMessage =
    std::variant<out::Welcome, out::Room, out::State, out::Update, out::Explanation, out::Pointed,
                 out::Error, out::Left, out::Pong>;

/// Checks size, depth, types and ranges. The error is ready to send.
std::variant<ClientMessage, out::Error> parse_client_message(std::string_view text);

std::string encode(const ServerMessage& message);

}  // namespace hexhold::protocol
