#pragma once

// The messages by which the people in a finished game's room review it together.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/wire/message_parts.hpp"

namespace hexhold::protocol {

/// What the leader of a review shows.
struct ReviewView {
  int position = 0;                ///< how many moves have been made
  std::optional<Seat> seat;        ///< whose view it is; left out to show all
  std::optional<std::string> tab;  ///< the client's word for the panel that is open
};
HEXHOLD_DATA(ReviewView, (position, seat, tab))

struct Reviewer {
  std::int64_t player = 0;
  std::string name;
  std::optional<Color> color;        ///< left out for a spectator
  std::optional<bool> stepped_away;  ///< they look at a position of their own
};
HEXHOLD_DATA(Reviewer, (player, name, color, stepped_away))

namespace in {

struct JoinReview {
  ReviewView view;  ///< where the review starts, if nobody leads one yet
  std::optional<bool> following;
};
HEXHOLD_MESSAGE(JoinReview, (view, following))

struct LeaveReview {};
HEXHOLD_MESSAGE(LeaveReview, ())

struct FollowReview {
  bool following = true;
};
HEXHOLD_MESSAGE(FollowReview, (following))

struct LeadReview {
  std::optional<std::int64_t> player;  ///< who is to lead; left out for the sender
};
HEXHOLD_MESSAGE(LeadReview, (player))

struct ShowInReview {
  ReviewView view;
};
HEXHOLD_MESSAGE(ShowInReview, (view))

struct PointInReview {
  std::string place;
};
HEXHOLD_MESSAGE(PointInReview, (place))

}  // namespace in

namespace out {

struct Reviewers {
  Reviewer leader;
  bool leader_connected = true;
  std::vector<Reviewer> others;  ///< in the order in which they came
};
HEXHOLD_MESSAGE(Reviewers, (leader, leader_connected, others))

struct ReviewShown {
  ReviewView view;
};
HEXHOLD_MESSAGE(ReviewShown, (view))

struct ReviewPointed {
  std::int64_t player = 0;
  std::string place;
};
HEXHOLD_MESSAGE(ReviewPointed, (player, place))

}  // namespace out

}  // namespace hexhold::protocol
