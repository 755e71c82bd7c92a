#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "protocol/wire/error.hpp"
#include "protocol/wire/message_limits.hpp"
#include "protocol/wire/message_parts.hpp"
#include "protocol/wire/shared_review.hpp"

namespace hexhold::protocol {

inline constexpr std::size_t max_id_bytes = 64;
inline constexpr std::size_t max_batch_moves = 32;

/// What clients send.
namespace in {

struct Hello {
  int protocol = 0;
  std::optional<std::string> name, token;
  std::optional<std::string> key;       ///< a device or personal key, in place of a name or a token
  std::optional<std::string> password;  ///< the server's, or its `pass`
  std::optional<bool> provisional;      ///< store no new player until a message needs one
};
HEXHOLD_MESSAGE(Hello, (protocol, name, token, key, password, provisional))

struct MakeDeviceKey {};
HEXHOLD_MESSAGE(MakeDeviceKey, ())

struct MakePersonalKey {};
HEXHOLD_MESSAGE(MakePersonalKey, ())

/// Whether the page is in front of its player, who then needs no notice about its room.
struct Looking {
  bool looking = true;
};
HEXHOLD_MESSAGE(Looking, (looking))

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
  std::optional<MapChoice> own_map;
};
HEXHOLD_MESSAGE(Create, (variant, seats, options, own_map))

struct Join {
  std::string room;
  std::optional<bool> wait_for_seat;  ///< where no spectators are allowed, come in only to ask
};
HEXHOLD_MESSAGE(Join, (room, wait_for_seat))

struct ReadInvitation {
  std::string room;
};
HEXHOLD_MESSAGE(ReadInvitation, (room))

struct ReadPreview {
  std::string variant;
  std::optional<int> seats;
  std::optional<EncodedOptions> options;
  std::optional<MapChoice> own_map;
};
HEXHOLD_MESSAGE(ReadPreview, (variant, seats, options, own_map))

struct Leave {
  std::optional<bool> keep_seat;  ///< give up neither a lobby's seat nor the host's role
};
HEXHOLD_MESSAGE(Leave, (keep_seat))

struct Configure {
  std::string variant;
  int seats = 0;
  EncodedOptions options;
  std::optional<MapChoice> own_map;
};
HEXHOLD_MESSAGE(Configure, (variant, seats, options, own_map))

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
  std::optional<BotPace> bot_pace;
  std::optional<bool> auto_pass, hide_bank, draw_order;
  std::optional<int> turn_hours;
  std::optional<std::string> name;  ///< the game's; an empty one removes it
};
HEXHOLD_MESSAGE(ChangeSettings, (timer, undo, spectators, bot_pace, auto_pass, hide_bank,
                                 draw_order, turn_hours, name))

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

struct SkipBuilding {
  bool skip = false;
};
HEXHOLD_MESSAGE(SkipBuilding, (skip))

struct PlanDiscard {
  std::optional<Goods> keep;  ///< left out to be asked each time
};
HEXHOLD_MESSAGE(PlanDiscard, (keep))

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

using ClientMessage = std::variant<
    in::Hello, in::Rename, in::Create, in::Join, in::Leave, in::Configure, in::AddBot,
    in::ClearSeat, in::SetColor, in::Start, in::Move, in::Explain, in::Point, in::Ping,
    in::MakeDeviceKey, in::ListRooms, in::OrderSeats, in::ShuffleSeats, in::Redeal, in::MakeHost,
    in::ChangeSettings, in::MoveBatch, in::Undo, in::RefuseOffers, in::Pause, in::HandToBot,
    in::AskSeat, in::AnswerSeat, in::VoteAbandon, in::Rematch, in::Say, in::React, in::AskStillHere,
    in::StillHere, in::ConsiderOffer, in::ReadLog, in::SkipBuilding, in::ReadInvitation,
    in::ReadPreview, in::MakePersonalKey, in::Looking, in::PlanDiscard, in::JoinReview,
    in::LeaveReview, in::FollowReview, in::LeadReview, in::ShowInReview, in::PointInReview>;

/// Checks size, depth, types and ranges. The error is ready to send.
std::variant<ClientMessage, out::Error> parse_client_message(std::string_view text,
                                                             MessageLimits limits = {});

}  // namespace hexhold::protocol
