#pragma once

// A player's devices, each of which holds one token, and the keys that admit further ones.

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "storage/tables/players/players.hpp"

namespace hexhold::storage {

using TokenHash = std::array<unsigned char, 32>;

inline constexpr int max_devices = 30;

/// What a device runs, as far as that is known.
struct DeviceLabel {
  std::optional<std::string> browser, system;

  bool operator==(const DeviceLabel&) const = default;
};

struct Device {
  TokenHash hash{};
  DeviceLabel label;
  std::optional<std::int64_t> seen_at;  ///< Unknown for a token from an older release.
  bool is_unused = false;               ///< It was admitted by a key, and has not come back.
};

/// The most recently seen first.
std::vector<Device> devices_of(Database& database, PlayerId player);
std::optional<Device> find_device(Database& database, Bytes token_hash);

/// Notes that a device is in use now.
void touch_device(Database& database, Bytes token_hash);
void label_device(Database& database, Bytes token_hash, const DeviceLabel& label);

/// Deletes a device's token, and any one-time key, which that device may have made.
void sign_out(Database& database, PlayerId player, Bytes token_hash);
/// Whether the token is among the last `max_devices` that its player has signed out.
bool was_signed_out(Database& database, Bytes token_hash);

/// Stores a one-time key by which another device can log in. It replaces the player's last one.
void put_device_key(Database& database, PlayerId player, Bytes key_hash, std::chrono::seconds life);
/// Stores a key that lasts, in place of all earlier ones. False if there is no such player.
bool put_personal_key(Database& database, PlayerId player, Bytes key_hash);

/// Whom a personal key, or a one-time key that is still good, belongs to.
std::optional<Player> find_key_owner(Database& database, Bytes key_hash);
/// When the player's personal key was made, if they have one.
std::optional<std::int64_t> personal_key_date(Database& database, PlayerId player);

/// Gives a key's owner one more device. Nothing if the key is not good. Beyond `max_devices`, those
/// that are least likely to be missed make room, but none that is `connected`.
std::optional<Player> add_device(Database& database, Bytes key_hash, const TokenHash& token_hash,
                                 std::set<TokenHash> connected);

}  // namespace hexhold::storage
