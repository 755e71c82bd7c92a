#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace hexhold::server {

using Secret = std::array<unsigned char, 32>;

/// From the system's generator, as is everything here. Safe on any thread.
Secret random_secret();
std::uint32_t random_below(std::uint32_t bound);

/// What a player shows to come back as themselves.
std::string new_token();

/// What is stored in a token's place. A token is random, so it needs no salt and no slow hash.
Secret hash_token(std::string_view token);

/// Short, and fit for a link. Without the key it tells nothing of the text.
std::string keyed_hash(std::string_view key, std::string_view text);

/// In constant time.
bool is_same_secret(std::string_view one, std::string_view other);

std::string hex(const Secret& secret);
/// A seed's SHA-256 in hex: it binds the server to the seed, and gives none of it away.
std::string hash_seed(const Secret& seed);

}  // namespace hexhold::server
