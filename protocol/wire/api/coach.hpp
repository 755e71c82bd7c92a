#pragma once

// The coach's part of a review: see docs/review.md. Chances, costs and luck are in thousandths of
// the seat's chance to win, or of its team's, so 10 is one percentage point. Moves count from 1.

#include <optional>
#include <string>
#include <vector>

#include "protocol/text/encoding.hpp"
#include "protocol/wire/message_parts.hpp"

namespace hexhold::protocol {

/// Why one move is better than another, as a whole sentence that names nobody. It is in English,
/// and has a key and arguments to translate it by.
struct CoachReason {
  std::string message;
  EncodedKey key;
  std::optional<EncodedArguments> args;
};
HEXHOLD_DATA(CoachReason, (message, key, args))

/// A decision that cost something. Both moves are made in position `move` - 1.
struct Mistake {
  int move = 0;
  EncodedMove played, better;  ///< never an open form
  int cost = 0;                ///< above 0
  CoachReason reason;
};
HEXHOLD_DATA(Mistake, (move, played, better, cost, reason))

struct CornerWorth {
  Corner corner{};
  int chance = 0;  ///< the seat's, had it built here
};
HEXHOLD_DATA(CornerWorth, (corner, chance))

/// A building of the set-up, with all that the seat could have chosen in position `move` - 1.
struct Placement {
  int move = 0;
  Corner corner{};                   ///< the one chosen, which is among `corners`
  std::vector<CornerWorth> corners;  ///< the best first
};
HEXHOLD_DATA(Placement, (move, corner, corners))

enum class OpeningGrade : std::uint8_t { excellent, good, fair, poor };
HEXHOLD_ENUM(OpeningGrade, excellent, good, fair, poor)

/// The verdict on one seat's set-up.
struct OpeningReport {
  std::optional<OpeningGrade> grade;  ///< left out if none of its decisions was judged
  int cost = 0;                       ///< of its buildings and roads together
  int chance = 0;                     ///< the seat's, when the set-up was over
  std::optional<Mistake> mistake;     ///< the costliest, if any cost something
  std::vector<Placement> placements;  ///< in the order of play, whoever made them
};
HEXHOLD_DATA(OpeningReport, (grade, cost, chance, mistake, placements))

/// The report for whoever had a seat at the end. It leaves out forced moves, offers, and the moves
/// of the timer, of a stand-in and of earlier holders.
struct SeatReport {
  int luck = 0;       ///< what all dice and draws gave the seat, or took if it is below 0
  int cost = 0;       ///< of all its decisions, those of the set-up too; it may pass 1,000
  int decisions = 0;  ///< how many were judged
  std::vector<Mistake> mistakes;  ///< up to three after the set-up, the costliest first
  OpeningReport opening;
};
HEXHOLD_DATA(SeatReport, (luck, cost, decisions, mistakes, opening))

/// The position before a move, as the seat that made it saw it.
struct Retry {
  Seat seat{};
  Encoded<ViewTag> view;
  Encoded<LegalTag> legal;  ///< without offers and counter-offers, which can't be judged
  std::optional<EncodedMove> default_;
};
HEXHOLD_DATA(Retry, (seat, view, legal, default_))

/// `best` is as good as the best move known. The others fall short of that, and compare the try
/// with the move that was played.
enum class RetryGrade : std::uint8_t { best, better, same, worse };
HEXHOLD_ENUM(RetryGrade, best, better, same, worse)

/// What the coach makes of a move tried in a `Retry`. The move is not made, so no luck is shown.
struct RetryVerdict {
  RetryGrade grade{};
  int cost = 0;                       ///< 0 if the grade is `best`
  int played_cost = 0;                ///< that of the move that was played, as in the report
  EncodedMove best;                   ///< the solution
  std::optional<CoachReason> reason;  ///< why that is better; left out if the grade is `best`
};
HEXHOLD_DATA(RetryVerdict, (grade, cost, played_cost, best, reason))

}  // namespace hexhold::protocol
