#pragma once

// What the HTTP routes of docs/review.md answer. Position N is the game after N moves, and move N
// is the one that leads to it, so moves count from 1.

#include <string>
#include <variant>
#include <vector>

#include "protocol/wire/api/coach.hpp"
#include "protocol/wire/message_parts.hpp"

namespace hexhold::protocol {

struct PastPlayer {
  std::string name;
  Color color{};
  std::optional<std::string> level;  ///< a bot's
};
HEXHOLD_DATA(PastPlayer, (name, color, level))

/// Who played what, and when.
struct GameHeading {
  std::string code, variant;
  EncodedOptions options;
  std::vector<PastPlayer> players;
  std::optional<Seat> seat;  ///< the asker's
  std::int64_t started_at = 0;
  std::optional<std::int64_t> finished_at;  ///< left out while it runs
  bool uploaded = false;
  /// If it was played on from a position of another game: how many moves it took over.
  std::optional<int> inherited_moves;
  std::optional<std::vector<SeatEvent>> seat_history;  ///< left out if no seat changed hands
  std::optional<StoppedBy> stopped_by;                 ///< why an abandoned game ended, if known
  std::optional<std::string> name;
  std::optional<RoomMap> own_map;
};
HEXHOLD_DATA(GameHeading, (code, variant, options, players, seat, started_at, finished_at, uploaded,
                           inherited_moves, seat_history, stopped_by, name, own_map))

struct PastGame {
  GameHeading game;
  Encoded<ViewTag> view;  ///< the last, with every hand
};
HEXHOLD_DATA(PastGame, (game, view))

struct HistoryPage {
  std::vector<PastGame> games;
  std::optional<std::int64_t> next;  ///< the `before` that asks for the next page
};
HEXHOLD_DATA(HistoryPage, (games, next))

struct GameResults {
  std::string variant;
  int played = 0, won = 0;
};
HEXHOLD_DATA(GameResults, (variant, played, won))

struct FriendResults {
  std::int64_t id = 0;
  std::string name;
  int played = 0, won = 0, they_won = 0;
};
HEXHOLD_DATA(FriendResults, (id, name, played, won, they_won))

struct Results {
  std::vector<GameResults> games;
  std::vector<FriendResults> friends;
};
HEXHOLD_DATA(Results, (games, friends))

struct ReplayMove {
  Seat seat{};
  Encoded<EventsTag> events;
  Encoded<PatchTag> patch;
  std::optional<Encoded<TransfersTag>> transfers;  ///< left out if no goods moved
  std::optional<bool> timed_out;                   ///< left out unless the timer made it
  std::optional<std::int64_t> at;                  ///< Unix seconds, if the timer was `daily`
};
HEXHOLD_DATA(ReplayMove, (seat, events, patch, transfers, timed_out, at))

struct Replay {
  GameHeading game;
  std::optional<std::string> seed_hash, seed;
  Encoded<ViewTag> view;  ///< of position 0
  std::vector<ReplayMove> moves;
};
HEXHOLD_DATA(Replay, (game, seed_hash, seed, view, moves))

/// What one roll meant to one seat, in resource cards.
struct RollYield {
  int expected = 0;  ///< what its buildings yield on average, in 36ths of a card
  int produced = 0;
  int blocked = 0;  ///< due to its buildings for this number, and not paid
};
HEXHOLD_DATA(RollYield, (expected, produced, blocked))

struct PastRoll {
  int move = 0;
  Seat seat{};
  Dice dice;
  std::vector<RollYield> yields;  ///< by seat
};
HEXHOLD_DATA(PastRoll, (move, seat, dice, yields))

enum class Channel : std::uint8_t { production, trade, bank, theft, discard, spending, other };
HEXHOLD_ENUM(Channel, production, trade, bank, theft, discard, spending, other)

/// The resource cards that one seat gained and lost through one channel in one move.
struct LedgerEntry {
  int move = 0;
  Seat seat{};
  Channel channel{};
  Goods gained, lost;
};
// The schema calls it "Transfer". The rules' own Transfer is "GoodsTransfer" there.
HEXHOLD_DESCRIBE_AS(data, LedgerEntry, "Transfer", (move, seat, channel, gained, lost))

struct Statistics {
  std::vector<int> turns;                ///< by position
  std::vector<std::vector<int>> points;  ///< by position and seat, hidden ones included
  std::vector<PastRoll> rolls;
  std::vector<LedgerEntry> transfers;
};
HEXHOLD_DATA(Statistics, (turns, points, rolls, transfers))

enum class SwingCause : std::uint8_t { luck, decision };
HEXHOLD_ENUM(SwingCause, luck, decision)

struct Swing {
  int move = 0;
  Seat seat{};     ///< whose chance it changed most
  int change = 0;  ///< in thousandths
  SwingCause cause{};
  EncodedMove played;  ///< the move itself, which need not be that seat's
};
HEXHOLD_DATA(Swing, (move, seat, change, cause, played))

enum class AnalysisStatus : std::uint8_t { working, done, impossible };
HEXHOLD_ENUM(AnalysisStatus, working, done, impossible)

struct Analysis {
  AnalysisStatus status{};
  int percent = 0;
  bool team = false;                               ///< all seats win or lose together
  std::vector<std::vector<int>> chances;           ///< by position and seat, in thousandths
  std::vector<Swing> swings;                       ///< in the order of play
  std::optional<std::vector<SeatReport>> reports;  ///< by seat; left out until it is `done`
};
HEXHOLD_DATA(Analysis, (status, percent, team, chances, swings, reports))

struct Advice {
  Seat seat{};
  EncodedMove played;
  std::optional<EncodedMove> suggested;  ///< left out where the bot would have waited
  bool forced = false;                   ///< there was no other move
};
HEXHOLD_DATA(Advice, (seat, played, suggested, forced))

struct Created {
  std::string code;
};
HEXHOLD_DATA(Created, (code))

using ReviewAnswer = std::variant<HistoryPage, Results, Replay, Statistics, Analysis, Advice,
                                  Created, GameHeading, Retry, RetryVerdict>;

}  // namespace hexhold::protocol
