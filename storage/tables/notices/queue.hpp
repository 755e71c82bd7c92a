#pragma once

// How notices leave the queue.

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "storage/tables/notices/channels.hpp"
#include "storage/tables/notices/news.hpp"

namespace hexhold::storage {

using NoticeId = std::int64_t;

/// Channels, each with the scheme, host and port of its url.
using ChannelOrigins = std::map<ChannelId, std::string>;

/// Chooses channels that have a notice due and are not `busy`, the longest waiting first. With the
/// busy ones they are at most `most`, and `most_per_origin` of one origin.
ChannelOrigins choose_due_channels(Database& database, UnixMs now, const ChannelOrigins& busy,
                                   std::size_t most, int most_per_origin);
/// When the first notice that is not due yet will be.
std::optional<UnixMs> next_notice_after(Database& database, UnixMs now);
std::int64_t count_notices(Database& database);

enum class Service : std::uint8_t { push, ntfy, discord };
BOOST_DESCRIBE_ENUM(Service, push, ntfy, discord)

struct Channel {
  ChannelId id = 0;
  Service service{};
  ChannelAddress address;
  std::optional<PlayerId> reader;  ///< Nothing for a room's or a league's.
};

struct QueuedNotice {
  NoticeId id = 0;
  NoticeKind kind{};
  std::optional<std::size_t> seat;
  UnixMs caused_at;
  int tries = 0;
  bool is_pinged = false;
  bool is_early = false;  ///< Its next try is not due yet. It is sent only with one that is.
};

/// A game as it is now, which may be long after a notice's cause.
struct NoticedGame {
  std::string code;
  std::string variant;
  std::optional<std::string> name;
  std::string timer;
  std::vector<Seat> seats;
  SeatBits waiting;  ///< None during a pause.
  bool is_over = false;
  bool was_stopped = false;
  SeatBits winners;
};

/// A channel's notices about one game, or its test.
struct Story {
  std::optional<NoticedGame> game;
  std::vector<QueuedNotice> notices;
};

/// What could go to a channel in one request.
struct Batch {
  Channel channel;
  std::vector<Story> stories;
  int waiting_games = 0;  ///< How many wait for the reader.
};

/// The notices that are due by `until`, and those that wait for another try. Stories with only the
/// latter come last. Nothing if the channel is gone or has none due at `now`.
std::optional<Batch> read_batch(Database& database, ChannelId channel, UnixMs now, UnixMs until);

struct Postponement {
  NoticeId notice = 0;
  UnixMs until;
  int tries = 0;
  bool is_pinged = false;
};

/// What has become of a batch.
struct BatchResult {
  ChannelId channel = 0;
  std::vector<NoticeId> finished;  ///< Sent, stale or given up.
  std::vector<Postponement> postponed;
  std::optional<UnixMs> paused_until;
  bool is_channel_gone = false;
};

/// A pause or an end holds for every channel with the same url. Returns the codes of the rooms that
/// have lost theirs.
std::vector<std::string> store_batch_result(Database& database, const BatchResult& result);

}  // namespace hexhold::storage
