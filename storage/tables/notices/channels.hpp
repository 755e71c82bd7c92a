#pragma once

// The places that notices go to.

#include <cstdint>
#include <optional>
#include <string>

#include "storage/database/sqlite.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

using ChannelId = std::int64_t;

/// Exactly one of these is set. Each owner has at most one channel.
struct ChannelOwner {
  std::optional<Bytes> device;  ///< The hash of its token.
  std::optional<PlayerId> player;
  std::optional<RoomId> room;
  std::optional<std::int64_t> league;
};

struct ChannelAddress {
  std::string url;
  std::string language;
  std::string p256dh, auth;  ///< A device's keys.
};

/// If the url is the same as before, what is queued for it stays. A device takes its url away from
/// any other: one browser is one player at a time.
void put_channel(Database& database, const ChannelOwner& owner, const ChannelAddress& address);
void delete_channel(Database& database, const ChannelOwner& owner);
std::optional<std::string> find_channel_url(Database& database, const ChannelOwner& owner);

/// Gives `into` the ntfy topic of `from`, unless it has its own. Devices go with their tokens.
void merge_channels(Database& database, PlayerId from, PlayerId into);

}  // namespace hexhold::storage
